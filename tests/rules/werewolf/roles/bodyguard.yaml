name: A bodyguard may repeat, and dies in the target's place even if guarded
ruleset: werewolf
seats: {A: wolf, B: bodyguard, C: guardian-angel}
extras: {villager: 4}
steps:
  - refused: [B, guard, B]
  - [B, guard, D]
  - until: night 2
  - [B, guard, D]
  - [C, guard, B]
  - [A, kill, D]
  - until: day 2
  - expect: {dead: [B], told: {E: ["D was attacked, but B"]}}
---
name: An angel's guard is used first
ruleset: werewolf
seats: {A: wolf, B: bodyguard, C: guardian-angel}
extras: {villager: 4}
steps:
  - [B, guard, D]
  - [C, guard, D]
  - [A, kill, D]
  - until: day 1
  - expect: {dead: []}
