name: The wolves win after the vote, once they are as many as the humans
ruleset: aiwolf
start: day 1
seats: {A: werewolf, B: seer, C: villager}
steps:
  - execute: B
  - expect: {winners: [A], phase: day 1}
---
name: The village wins with its dead
ruleset: aiwolf
start: night 1
seats: {A: werewolf, B: seer, C: villager, D: villager}
steps:
  - [A, kill, B]
  - until: day 2
  - execute: A
  - expect: {winners: [B, C, D]}
