name: The mark can be changed that night, is then fixed, and dies with the assassin
ruleset: werewolf
seats: {A: wolf, B: [villager, assassin]}
extras: {villager: 6}
steps:
  - [B, target, C]
  - [B, target, D]
  - until: night 2
  - refused: [B, target, E]
  - until: day 2
  - execute: B
  - expect: {deaths: [B, D]}
---
name: An assassin whose mark dies chooses again
ruleset: werewolf
seats: {A: wolf, B: assassin}
extras: {villager: 6}
steps:
  - [B, use, C]
  - [A, kill, C]
  - until: night 2
  - [B, use, D]
  - [A, kill, B]
  - until: day 2
  - expect: {deaths: [C, B, D]}
---
name: A silenced assassin still strikes
ruleset: werewolf
seats: {A: wolf, B: [villager, assassin], C: hag}
extras: {villager: 5}
steps:
  - [B, target, D]
  - [C, hex, B]
  - until: day 1
  - execute: B
  - expect: {deaths: [B, D]}
