name: A hide silently stops one Wolf's attack a night, but not a hunter's
ruleset: werewolf
seats: {A: wolf, B: monster, C: hunter}
extras: {villager: 5}
steps:
  - [A, kill, B]
  - until: night 2
  - [A, kill, B]
  - until: night 3
  - expect: {dead: [], not_told: {D: ["was attacked"]}}
  - [C, kill, B]
  - until: day 3
  - expect: {dead: [B]}
---
name: A hide is used before a bodyguard
ruleset: werewolf
seats: {A: wolf, B: monster, C: bodyguard}
extras: {villager: 5}
steps:
  - [A, kill, B]
  - [C, guard, B]
  - until: day 1
  - expect: {dead: []}
---
name: A living monster takes the village's win
ruleset: werewolf
start: day 1
seats: {A: wolf, B: monster}
extras: {villager: 4}
steps:
  - execute: A
  - expect: {winners: [B]}
