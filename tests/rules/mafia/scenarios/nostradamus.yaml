name: He does not see the Godfather, picks a side and shares its win
ruleset: mafia
seats: {A: nostradamus, B: godfather, C: mafia}
extras: {citizen: 4}
steps:
  - until: night 0
  - [A, use, B, C, D]
  - expect: {told: {A: ["mafia: 1"]}}
  - [A, use, citizens]
  - until: day 1
  - execute: B
  - refused: [A, use, D, E, F]
  - until: day 2
  - execute: C
  - expect: {winners: [A, D, E, F, G]}
---
name: With two mafia among the three he must side with them, and he counts as non-mafia
ruleset: mafia
start: night 0
seats: {A: nostradamus, B: mafia, C: mafia}
extras: {citizen: 2}
steps:
  - [A, use, B, C, D]
  - refused: [A, use, citizens]
  - [A, use, mafia]
  - until: day 1
  - expect: {winners: null}
  - execute: D
  - expect: {winners: [A, B, C]}
---
name: He loses with the side he picked
ruleset: mafia
start: night 0
seats: {A: nostradamus, B: mafia}
extras: {citizen: 3}
steps:
  - [A, use, C, D, E]
  - [A, use, mafia]
  - until: day 1
  - execute: B
  - expect: {winners: [C, D, E]}
---
name: Night shots do not harm him or Leon, but a vote puts him out
ruleset: mafia
start: night 1
seats: {A: nostradamus, B: mafia, C: leon}
extras: {citizen: 3}
steps:
  - [B, kill, A]
  - [C, use, A]
  - until: day 2
  - expect: {dead: []}
  - execute: A
  - expect: {dead: [A]}
---
name: Without an introduction night he acts on the first night
ruleset: mafia
options: {day: plurality}
seats: {A: nostradamus, B: mafia}
extras: {citizen: 4}
steps:
  - until: night 1
  - [A, use, B, C, D]
  - [A, use, mafia]
  - until: day 2
  - expect: {holds: {A: "mark:with-mafia"}}
---
name: Once he has picked a side he is not free to pick one
ruleset: mafia
start: night 1
seats: {A: mafia, B: nostradamus}
extras: {citizen: 5}
steps:
  - [B, foretell, C, D, E]
  - [B, pick-side, citizens]
  - until: day 2
  - expect: {holds: {B: mark:with-citizens and not mark:free}}
