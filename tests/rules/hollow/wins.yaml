name: The village wins, with its dead, when no Werewolf lives
ruleset: hollow
seats: {A: werewolf, B: villager, C: villager, D: villager}
steps:
  - [A, kill, B]
  - until: day 1
  - execute: A
  - expect: {winners: [B, C, D]}
---
name: The wolves win only when nobody else lives
ruleset: hollow
seats: {A: werewolf, B: werewolf, C: villager, D: villager}
steps:
  - [A, kill, C]
  - until: day 1
  - expect: {winners: null}
  - execute: D
  - expect: {winners: [A, B]}
---
name: Lovers of different sides win alone as the last two
ruleset: hollow
seats: {A: werewolf, B: werewolf, C: cupid, D: villager}
steps:
  - [C, use, A, D]
  - [A, kill, C]
  - until: day 1
  - expect: {winners: null}
  - execute: B
  - expect: {winners: [A, D]}
---
name: They do not share the village's win
ruleset: hollow
seats: {A: werewolf, B: cupid, C: villager, D: villager}
steps:
  - [B, use, A, C]
  - until: day 1
  - execute: A
  - expect: {winners: [B, D]}
---
name: Nor the wolves'
ruleset: hollow
seats: {A: werewolf, B: werewolf, C: cupid, D: villager}
steps:
  - [C, use, A, D]
  - [B, kill, C]
  - until: day 1
  - execute: D
  - expect: {winners: [B]}
---
name: Lovers of one side win with it
ruleset: hollow
seats: {A: werewolf, B: cupid, C: villager, D: villager}
steps:
  - [B, use, C, D]
  - [A, kill, B]
  - until: day 1
  - execute: A
  - expect: {winners: [B, C, D]}
---
name: If all are dead, nobody wins
ruleset: hollow
seats: {A: werewolf, B: witch}
steps:
  - [A, kill, B]
  - [B, poison, A]
  - until: day 1
  - expect: {winners: []}
