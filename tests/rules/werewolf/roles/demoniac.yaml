name: A living demoniac takes the village's win, for every demoniac
ruleset: werewolf
seats: {A: wolf, B: demoniac, C: demoniac}
extras: {villager: 4}
steps:
  - [A, kill, C]
  - until: day 1
  - execute: A
  - expect: {winners: [B, C]}
---
name: A demoniac does not take the wolves' win, and outranks a monster
ruleset: werewolf
start: day 1
seats: {A: wolf, B: demoniac, C: monster}
extras: {villager: 3}
steps:
  - execute: A
  - expect: {winners: [B]}
---
name: The wolves win over a living demoniac
ruleset: werewolf
seats: {A: wolf, B: demoniac, C: villager}
steps:
  - [A, kill, C]
  - until: day 1
  - expect: {winners: [A]}
