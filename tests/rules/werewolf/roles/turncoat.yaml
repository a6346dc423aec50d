name: A turncoat wins with the side chosen last, and cannot choose on two nights running
ruleset: werewolf
seats: {A: wolf, B: turncoat}
extras: {villager: 5}
steps:
  - expect: {choices: {B: {side: [village, wolves]}}}
  - [B, side, wolves]
  - until: night 2
  - refused: [B, side, village]
  - until: night 3
  - [B, side, village]
  - until: day 3
  - execute: A
  - expect: {winners: [B, C, D, E, F, G]}
---
name: A turncoat who never chooses loses
ruleset: werewolf
seats: {A: wolf, B: turncoat}
extras: {villager: 4}
steps:
  - [B, pass]
  - until: day 1
  - execute: A
  - expect: {winners: [C, D, E, F]}
