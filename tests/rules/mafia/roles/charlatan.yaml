name: The cover lasts one night, and he may cover himself
ruleset: mafia
start: night 1
seats: {A: charlatan, B: detective}
extras: {citizen: 4}
steps:
  - refused: [A, use, C]
  - [A, use, A]
  - [B, use, A]
  - until: night 2
  - [B, use, A]
  - until: day 3
  - expect: {told: {B: [A is not mafia, A is mafia]}}
---
name: The cover fools neither the Sniper nor the Freemason
ruleset: mafia
start: night 1
seats: {A: charlatan, B: mafia, C: sniper, D: freemason}
extras: {citizen: 4}
steps:
  - [A, use, B]
  - [C, use, B]
  - [D, use, B]
  - until: day 2
  - expect: {dead: [B, D]}
