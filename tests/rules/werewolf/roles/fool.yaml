name: Only the fool who is voted out wins
ruleset: werewolf
start: day 1
seats: {A: wolf, B: fool, C: fool}
extras: {villager: 4}
steps:
  - execute: B
  - expect: {winners: [B]}
---
name: A fool who dies otherwise, or is spared, has not won
ruleset: werewolf
seats: {A: wolf, B: fool, C: fool, D: shaman}
extras: {villager: 4}
steps:
  - fix: [totem, D, revealing]
  - [D, give, C]
  - [A, kill, B]
  - until: day 1
  - execute: C
  - expect: {winners: null, dead: [B]}
