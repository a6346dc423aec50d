name: He acts on even nights only, and never on the introduction night
ruleset: mafia
seats: {A: zodiac, B: mafia}
extras: {citizen: 5}
steps:
  - until: night 0
  - refused: [A, use, C]
  - until: night 1
  - refused: [A, use, C]
  - until: night 2
  - [A, use, C]
  - until: day 3
  - expect: {dead: [C]}
---
name: He is immune to the Sniper, who survives, and reads as innocent
ruleset: mafia
start: night 1
seats: {A: zodiac, B: mafia, C: sniper, D: detective}
extras: {citizen: 3}
steps:
  - [C, use, A]
  - [D, use, A]
  - until: day 2
  - expect: {dead: [], told: {D: [A is not mafia]}}
---
name: His kill ignores a vest
ruleset: mafia
start: night 2
seats: {A: zodiac, B: mafia, C: leon}
extras: {citizen: 4}
steps:
  - [A, use, C]
  - until: day 3
  - expect: {dead: [C]}
---
name: The citizens do not win until he too is out
ruleset: mafia
start: day 1
seats: {A: zodiac, B: mafia}
extras: {citizen: 4}
steps:
  - execute: B
  - expect: {winners: null}
  - until: day 2
  - execute: A
  - expect: {winners: [C, D, E, F]}
