name: Shot by the mafia, he takes a mafia member with him
ruleset: mafia
start: night 1
seats: {A: commando, B: mafia, C: mafia}
extras: {citizen: 5}
steps:
  - refused: [A, use, B]
  - [B, kill, A]
  - [A, use, C]
  - until: day 2
  - expect: {dead: [A, C]}
---
name: After a shot at the Godfather only he leaves
ruleset: mafia
start: night 1
seats: {A: commando, B: godfather}
extras: {citizen: 5}
steps:
  - [B, kill, A]
  - [A, use, B]
  - until: day 2
  - expect: {dead: [A]}
---
name: The Doctor's save keeps him alive, and he shoots back only once
ruleset: mafia
start: night 1
seats: {A: commando, B: mafia, C: mafia, D: doctor}
extras: {citizen: 4}
steps:
  - [B, kill, A]
  - [D, use, A]
  - [A, use, C]
  - until: night 2
  - expect: {dead: [C]}
  - [B, kill, A]
  - refused: [A, use, B]
---
name: The save does not help if he shoots a citizen
ruleset: mafia
start: night 1
seats: {A: commando, B: mafia, C: doctor}
extras: {citizen: 4}
steps:
  - [B, kill, A]
  - [C, use, A]
  - [A, use, D]
  - until: day 2
  - expect: {dead: [A]}
