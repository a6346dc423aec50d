name: He learns whether a player is mafia, and nobody else hears it
ruleset: mafia
start: night 1
seats: {A: detective, B: mafia}
extras: {citizen: 4}
steps:
  - refused: [A, use, A]
  - [A, use, B]
  - until: night 2
  - [A, use, C]
  - until: day 3
  - expect: {told: {A: [B is mafia, C is not mafia]}, not_told: {C: [is mafia]}}
---
name: His inquiry is answered even on the night he is shot
ruleset: mafia
start: night 1
seats: {A: detective, B: mafia}
extras: {citizen: 4}
steps:
  - [A, use, B]
  - [B, kill, A]
  - until: day 2
  - expect: {dead: [A], told: {A: [B is mafia]}}
