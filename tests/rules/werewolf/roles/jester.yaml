name: A jester who is voted out wins, and the game goes on
ruleset: werewolf
start: day 1
seats: {A: wolf, B: jester}
extras: {villager: 4}
steps:
  - execute: B
  - expect: {winners: null}
  - until: day 2
  - execute: A
  - expect: {winners: [B, C, D, E, F]}
---
name: A jester who dies otherwise loses
ruleset: werewolf
seats: {A: wolf, B: jester}
extras: {villager: 4}
steps:
  - [A, kill, B]
  - until: day 1
  - execute: A
  - expect: {winners: [C, D, E, F]}
