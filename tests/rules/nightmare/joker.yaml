name: He commits a blind Arson through a block, and learns the role
ruleset: nightmare
start: night 1
seats: {A: joker, B: maniac, C: warlock, D: rusalka, E: townsman}
extras: {townsman: 3}
steps:
  - [B, cannibalism, C]
  - expect: {prompts: {A: []}}
  - until: day 1
  - execute: B
  - until: night 2
  - refused: [A, use, C, E]
  - [A, use, B, E]
  - [D, use, A]
  - fix: [arson, hit]
  - until: day 2
  - expect:
      deaths: [C, B, E]
      told: {A: ["B’s role: Maniac"], F: [Night 2, The Maniac crept]}
      not_told: {F: ["B’s role"]}
  - until: night 3
  - [A, cannibalism, F]
  - until: day 3
  - expect: {dead: [B, C, E, F]}
---
name: A blocked Joker learns nothing
ruleset: nightmare
start: day 1
seats: {A: joker, B: seer, C: rusalka}
extras: {townsman: 3, jester: 1}
steps:
  - execute: B
  - until: night 2
  - [A, use, B, C]
  - [C, use, A]
  - until: night 3
  - expect: {not_told: {A: ["B’s role", Vision]}, prompts: {A: [borrowing]}}
---
name: A Joker who fails a curse roll learns nothing
ruleset: nightmare
start: day 1
seats: {A: [joker, ghoul], B: seer}
extras: {townsman: 3, jester: 1}
steps:
  - execute: B
  - until: night 2
  - [A, use, B, C]
  - fix: [eternal-curse, miss]
  - until: day 2
  - expect: {not_told: {A: ["B’s role"]}}
---
name: A Joker whose kill meets a truce still learns the role
ruleset: nightmare
start: day 1
seats: {A: joker, B: necromancer, C: fairy}
extras: {townsman: 3, jester: 1}
steps:
  - execute: B
  - until: night 2
  - [A, use, B, D]
  - [C, queen-of-flies]
  - until: day 2
  - expect: {dead: [B], told: {A: [did not work, "B’s role: Necromancer"]}}
---
name: A role with no night action is learned all the same
ruleset: nightmare
start: day 1
seats: {A: joker, B: townsman}
extras: {townsman: 3, jester: 1}
steps:
  - execute: B
  - until: night 2
  - [A, use, B, C]
  - until: day 2
  - expect: {told: {A: ["B’s role: Townsman"], C: [Not a shutter creaked]}}
---
name: Further targets are drawn by lot
ruleset: nightmare
start: day 1
seats: {A: joker, B: analyst, C: king}
extras: {townsman: 3, jester: 1}
steps:
  - execute: B
  - until: night 2
  - [A, use, B, C]
  - fix: [borrowing, D]
  - until: day 2
  - expect: {told: {A: [C and D are the same]}}
---
name: As the Vodyanoy he asks about a dead player drawn by lot
ruleset: nightmare
start: day 1
seats: {A: joker, B: vodyanoy}
extras: {townsman: 3, jester: 1}
steps:
  - execute: B
  - until: night 2
  - [A, use, B, C]
  - until: day 2
  - expect: {told: {A: ["about B. Status: non-human and heretic"]}}
---
name: An executed ghoul lends the original role, without the Eternal Curse
ruleset: nightmare
start: day 1
seats: {A: joker, B: [seer, ghoul]}
extras: {townsman: 3, jester: 1}
steps:
  - execute: B
  - until: night 2
  - [A, use, B, C]
  - until: day 2
  - expect: {told: {A: [C is human, "B’s role: Seer"]}}
---
name: His Sermon exposes nobody and is not shared
ruleset: nightmare
start: day 1
seats: {A: joker, B: holy-father, C: inquisitor, D: leshy}
extras: {townsman: 3, jester: 1}
steps:
  - execute: B
  - until: night 2
  - [A, use, B, D]
  - until: night 3
  - refused: [C, burning, D]
  - expect: {told: {A: [D is a heretic]}, not_told: {C: [is a heretic]}}
---
name: His Burning is offered on anybody, but needs an exposed heretic
ruleset: nightmare
start: night 1
seats: {A: joker, B: inquisitor, C: holy-father, D: leshy, E: rusalka}
extras: {townsman: 3, jester: 1}
steps:
  - [C, use, D]
  - until: day 1
  - execute: B
  - until: night 2
  - [A, use, B, F]
  - until: night 3
  - [A, burning, E]
  - until: night 4
  - [A, burning, D]
  - until: day 4
  - expect: {dead: [B, D]}
---
name: His kill is outside the Warlocks' limit, and Death Wind lends nothing
ruleset: nightmare
start: day 1
seats: {A: joker, B: warlock, C: necromancer}
extras: {townsman: 6}
steps:
  - execute: B
  - [B, use, D]
  - refused: [A, use, D, E]
  - [A, use, B, E]
  - [C, kill, F]
  - until: night 3
  - [A, dark-magic, G]
  - [C, kill, H]
  - until: day 3
  - expect: {dead: [B, D, E, F, G, H]}
---
name: His Conversion makes a ghoul, and a deadly target kills him
ruleset: nightmare
start: day 1
seats: {A: joker, B: vampire, C: townsman, D: inquisitor}
extras: {townsman: 3, jester: 1}
steps:
  - execute: B
  - until: night 2
  - [A, use, B, C]
  - until: night 3
  - [A, conversion, D]
  - until: day 3
  - expect: {sides: {A: jesters, C: ghouls}, dead: [A, B]}
---
name: Queen of Flies is once a game for all its users
ruleset: nightmare
start: night 1
seats: {A: joker, B: fairy}
extras: {townsman: 3, jester: 1}
steps:
  - [B, queen-of-flies]
  - until: day 1
  - execute: B
  - until: night 2
  - [A, use, B, C]
  - until: night 3
  - expect: {prompts: {A: [borrowing, reconciliation]}}
---
name: He uses one action a night
ruleset: nightmare
options: {reveal_on_death: role}
start: day 1
seats: {A: joker, B: maniac}
extras: {townsman: 3, jester: 1}
steps:
  - execute: B
  - until: night 2
  - [A, use, B, C]
  - [A, cannibalism, D]
  - until: day 2
  - expect: {dead: [B, D]}
---
name: The host may allow each executed player only once
ruleset: nightmare
options: {joker_reuse: no}
start: day 1
seats: {A: joker, B: seer}
extras: {townsman: 3, jester: 1}
steps:
  - execute: B
  - until: night 2
  - [A, use, B, C]
  - until: night 3
  - expect: {prompts: {A: []}}
