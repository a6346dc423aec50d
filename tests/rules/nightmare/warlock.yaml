name: The Doll on the King makes his ballot three and the King's nothing
ruleset: nightmare
start: day 1
seats: {A: warlock, B: king, C: townsman, D: townsman, E: townsman, F: townsman}
extras: {townsman: 3, jester: 1}
steps:
  - [A, doll, B]
  - votes: {E: [A], F: [B, C, D]}
  - until: night 2
  - expect:
      dead: [E]
      explained: [against E weighed 3, against F weighed 2]
      not_told: {B: [Doll]}
---
name: The Doll works once a day, for that day, even on somebody who does not vote
ruleset: nightmare
start: day 1
seats: {A: warlock, B: townsman}
extras: {townsman: 6}
steps:
  - [A, use, B]
  - refused: [A, use, C]
  - votes: {D: [A], E: [F]}
  - until: day 2
  - votes: {E: [A], F: [B]}
  - until: night 3
  - expect:
      dead: [D]
      explained: [against D weighed 2]
---
name: The Doll on a tortured King still gives three
ruleset: nightmare
start: night 1
seats: {A: warlock, B: king, C: inquisitor}
extras: {townsman: 3, jester: 1}
steps:
  - [C, torture, B]
  - until: day 1
  - [A, doll, B]
  - [A, vote, D]
  - until: night 2
  - expect: {explained: [against D weighed 3]}
---
name: Death Wind takes one of his accusers, even the King
ruleset: nightmare
start: day 1
seats: {A: warlock, B: king, C: leshy}
extras: {townsman: 3, jester: 1}
steps:
  - votes: {A: [B, D]}
  - refused: [A, death-wind, C]
  - [A, death-wind, B]
  - expect: {deaths: [A, B], phase: night 2}
---
name: Neither Torture nor Moonlight stops Death Wind
ruleset: nightmare
start: night 1
seats: {A: warlock, B: vampire, C: inquisitor}
extras: {townsman: 3, jester: 1}
steps:
  - [C, torture, A]
  - until: day 1
  - execute: A
  - [A, use, B]
  - expect: {deaths: [A, B]}
---
name: A voter whose ballot weighed nothing is still an accuser
ruleset: nightmare
start: day 1
seats: {A: warlock, B: townsman}
extras: {townsman: 3, jester: 1}
steps:
  - [A, doll, B]
  - votes: {A: [B, C]}
  - close
  - expect: {choices: {A: {death-wind: [B, C]}}}
  - close
  - expect: {dead: [A]}
---
name: Victory is checked only after Death Wind
ruleset: nightmare
start: day 1
seats: {A: warlock, B: maniac, C: townsman}
steps:
  - execute: A
  - expect: {winners: null}
  - [A, use, B]
  - expect: {winners: [C]}
---
name: A Warlock who dies at night has no Death Wind
ruleset: nightmare
start: night 1
seats: {A: warlock, B: maniac}
extras: {townsman: 3, jester: 1}
steps:
  - [B, kill, A]
  - until: day 1
  - expect: {step: trial, prompts: {A: []}}
---
name: The faction holds one kill, and a new order replaces the old
ruleset: nightmare
start: night 1
seats: {A: warlock, B: necromancer, C: witch}
extras: {townsman: 6}
steps:
  - [A, kill, D]
  - [C, kill, E]
  - [B, kill, F]
  - until: day 2
  - expect: {dead: [F], told: {A: [B claims tonight’s kill]}, not_told: {D: [claims]}}
---
name: If the killer is blocked, nobody steps in
ruleset: nightmare
start: night 1
seats: {A: warlock, B: necromancer, C: rusalka}
extras: {townsman: 3, jester: 1}
steps:
  - [A, kill, D]
  - [B, kill, E]
  - [C, use, B]
  - until: day 1
  - expect: {dead: []}
---
name: A converted member kills outside the limit
ruleset: nightmare
start: night 1
seats: {A: warlock, B: [necromancer, ghoul]}
extras: {townsman: 6}
steps:
  - [A, kill, C]
  - [B, kill, D]
  - fix: [eternal-curse, hit]
  - until: day 1
  - expect: {dead: [C, D]}
