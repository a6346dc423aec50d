name: He leaves with the player whom he cursed on the introduction night
ruleset: mafia
start: night 0
seats: {A: jack-sparrow, B: mafia}
extras: {citizen: 5}
steps:
  - refused: [A, pass]
  - [A, use, C]
  - until: day 1
  - execute: C
  - expect: {deaths: [C, A]}
---
name: A new curse lifts the old one before the shots
ruleset: mafia
start: night 1
seats: {A: jack-sparrow, B: mafia}
extras: {citizen: 5}
steps:
  - [A, use, C]
  - until: night 2
  - [A, use, D]
  - [B, kill, C]
  - until: day 3
  - expect: {dead: [C]}
---
name: He repeats nobody until all have had the curse
ruleset: mafia
start: night 0
seats: {A: jack-sparrow, B: mafia}
extras: {citizen: 2}
steps:
  - [A, use, B]
  - until: night 1
  - refused: [A, use, B]
  - [A, use, C]
  - until: night 2
  - [A, use, D]
  - until: night 3
  - expect: {choices: {A: {curse: [B, C, D]}}}
---
name: A missed curse is drawn by lot
ruleset: mafia
start: night 1
seats: {A: jack-sparrow, B: mafia}
extras: {citizen: 5}
steps:
  - fix: [curse-timeout, A, D]
  - [B, kill, D]
  - until: day 2
  - expect: {dead: [A, D]}
---
name: Night shots fail, and a vote only shows his role
ruleset: mafia
start: night 1
seats: {A: jack-sparrow, B: mafia}
extras: {citizen: 4}
steps:
  - [B, kill, A]
  - until: day 2
  - execute: A
  - expect: {dead: [], told: {C: ["A’s role: Jack Sparrow"]}, phase: night 2}
---
name: He wins when the mafia are out
ruleset: mafia
start: day 1
seats: {A: jack-sparrow, B: mafia}
extras: {citizen: 4}
steps:
  - execute: B
  - expect: {winners: [A]}
---
name: The mafia cannot win while he lives, and he wins among the last three
ruleset: mafia
start: day 1
seats: {A: jack-sparrow, B: mafia, C: mafia, D: citizen}
steps:
  - expect: {winners: null}
  - execute: D
  - expect: {winners: [A]}
