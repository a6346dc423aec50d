name: Voted out, he wins alongside the mafia
ruleset: mafia
start: day 1
seats: {A: joker, B: mafia}
extras: {citizen: 3}
steps:
  - execute: A
  - expect: {winners: null}
  - [B, kill, C]
  - until: day 2
  - execute: D
  - expect: {winners: [A, B]}
---
name: Shot at night, he loses with the citizens
ruleset: mafia
start: night 1
seats: {A: joker, B: mafia}
extras: {citizen: 2}
steps:
  - [B, kill, A]
  - until: day 2
  - execute: C
  - expect: {winners: [B]}
---
name: Otherwise he wins with the citizens, and reads as one
ruleset: mafia
start: night 1
seats: {A: joker, B: mafia, C: detective}
extras: {citizen: 2}
steps:
  - [C, use, A]
  - until: day 2
  - execute: B
  - expect: {winners: [A, C, D, E], told: {C: [A is not mafia]}}
