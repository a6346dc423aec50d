name: He leaves in the place of the Cowboy's victim, and shows his role
ruleset: mafia
start: day 1
seats: {A: fedayi, B: cowboy, C: mafia}
extras: {citizen: 5}
steps:
  - [B, use, D]
  - [A, use]
  - expect: {deaths: [B, A], told: {E: ["A’s role: Fedayi"]}, explained: [D survived]}
---
name: He cannot stand in for himself, though the pause is held
ruleset: mafia
start: day 1
seats: {A: fedayi, B: cowboy, C: mafia}
extras: {citizen: 5}
steps:
  - [B, use, A]
  - expect: {step: stand-in-offer}
  - refused: [A, use]
  - close
  - expect: {deaths: [B, A]}
---
name: He cannot stand in for a vote or a bomb
ruleset: mafia
start: night 1
seats: {A: fedayi, B: bomber}
extras: {citizen: 6}
steps:
  - [B, use, C, 1]
  - until: day 2
  - [C, guess, 2]
  - refused: [A, use]
  - execute: D
  - expect: {dead: [C, D], phase: night 2}
