name: Torture takes the night action, then the next day's vote and day action
ruleset: nightmare
start: night 1
seats: {A: inquisitor, B: warlock, C: king, D: townsman, E: townsman, F: townsman}
extras: {townsman: 3, jester: 1}
steps:
  - [A, torture, B]
  - [B, kill, D]
  - until: day 1
  - refused: [B, vote, E]
  - refused: [B, doll, C]
  - [C, vote, E]
  - [D, vote, F]
  - expect:
      dead: []
      told: {B: [You were tortured, did not work]}
      speaks: {B: [public, warlocks]}
  - until: night 2
  - expect:
      dead: [E]
      explained: [against E weighed 2]
      prompts: {B: [dark-magic]}
  - until: day 2
  - expect: {prompts: {B: [vote, doll]}}
---
name: Only a heretic whom a Sermon has exposed can be burned
ruleset: nightmare
start: night 1
seats: {A: inquisitor, B: holy-father, C: maniac, D: jester, E: rusalka, F: witch}
extras: {townsman: 3, jester: 1}
steps:
  - [B, use, C]
  - until: day 1
  - until: night 2
  - [B, use, D]
  - until: day 2
  - execute: G
  - [B, use, E]
  - refused: [A, burning, E]
  - until: day 3
  - until: night 4
  - expect:
      told: {A: [C is a believer, D is a believer, E is a heretic]}
      choices: {A: {burning: [E]}}
  - refused: [A, burning, F]
  - [A, burning, E]
  - until: day 4
  - expect: {dead: [E, G], told: {C: ["E, burned at the stake"]}}
---
name: The exposure outlives the Holy Father
ruleset: nightmare
start: night 1
seats: {A: inquisitor, B: holy-father, C: warlock}
extras: {townsman: 3, jester: 1}
steps:
  - [B, use, C]
  - [C, kill, B]
  - until: night 2
  - [A, burning, C]
  - until: day 2
  - expect: {deaths: [B, C]}
---
name: He does one thing a night, the last that he ordered
ruleset: nightmare
start: night 1
seats: {A: inquisitor, B: holy-father, C: warlock}
extras: {townsman: 3, jester: 1}
steps:
  - [B, use, C]
  - until: night 2
  - [A, burning, C]
  - [A, torture, C]
  - until: day 2
  - expect: {dead: [], prompts: {C: []}}
---
name: A Burning that is moved to an unexposed player is dropped
ruleset: nightmare
start: night 1
seats: {A: inquisitor, B: holy-father, C: warlock, D: chort}
extras: {townsman: 3, jester: 1}
steps:
  - [B, use, C]
  - until: night 2
  - [A, burning, C]
  - [D, use, E]
  - until: day 2
  - expect: {dead: [], told: {A: [did not work]}, not_told: {E: [stake]}}
