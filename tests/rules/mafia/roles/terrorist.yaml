name: Voted out, he shows his role and takes a player along
ruleset: mafia
start: day 1
seats: {A: terrorist, B: mafia}
extras: {citizen: 5}
steps:
  - execute: A
  - [A, use, C]
  - expect: {deaths: [A, C], told: {D: ["A’s role: Terrorist"]}}
---
name: A bomb sets him off
ruleset: mafia
start: night 1
seats: {A: terrorist, B: bomber}
extras: {citizen: 6}
steps:
  - [B, use, A, 1]
  - until: day 2
  - [A, guess, 2]
  - [A, use, C]
  - expect: {deaths: [A, C], phase: day 2}
---
name: If he picks nobody, his role stays secret and the pause runs on
ruleset: mafia
start: day 1
seats: {A: terrorist, B: mafia}
extras: {citizen: 5}
steps:
  - execute: A
  - [A, pass]
  - expect: {step: parting}
  - until: night 1
  - expect: {dead: [A], not_told: {C: ["A’s role"]}}
---
name: Shot at night, he takes nobody
ruleset: mafia
start: night 1
seats: {A: terrorist, B: mafia, C: sniper}
extras: {citizen: 4}
steps:
  - [C, use, A]
  - until: day 2
  - refused: [A, use, C]
  - expect: {dead: [A]}
---
name: Removal by the host does not set him off, and neither can he himself
ruleset: mafia
start: day 1
seats: {A: terrorist, B: mafia}
extras: {citizen: 5}
steps:
  - refused: [A, use, C]
  - remove: A
  - refused: [A, use, C]
  - expect: {dead: [A]}
