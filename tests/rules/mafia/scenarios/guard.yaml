name: He shields two from the Hostage-taker, or one when seven are left
ruleset: mafia
start: night 1
seats: {A: guard, B: hostage-taker, C: doctor}
extras: {citizen: 5}
steps:
  - [A, use, C, D]
  - [B, use, C]
  - [C, use, E]
  - [B, kill, E]
  - until: day 2
  - expect: {dead: []}
  - execute: H
  - refused: [A, use, C, D]
  - [A, use, C]
---
name: A block on the Guard fails, and he does not stop the Matador
ruleset: mafia
start: night 1
seats: {A: guard, B: hostage-taker, C: matador, D: detective}
extras: {citizen: 5}
steps:
  - [A, use, D]
  - [B, use, A]
  - [C, use, D]
  - [D, use, B]
  - until: day 2
  - expect: {explained: [B’s Hostage on A failed], not_told: {D: [B is mafia]}}
