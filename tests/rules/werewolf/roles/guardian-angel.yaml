name: A save is announced, and the same player cannot be guarded twice running
ruleset: werewolf
seats: {A: wolf, B: guardian-angel}
extras: {villager: 5}
steps:
  - [B, guard, C]
  - [A, kill, C]
  - until: night 2
  - expect:
      dead: []
      told: {C: ["Somebody is guarding you", "C was attacked, but an angel"]}
      not_told: {C: ["B guards"]}
  - refused: [B, guard, C]
  - [B, guard, B]
---
name: A guard covers the night on which the angel dies
ruleset: werewolf
seats: {A: wolf, B: guardian-angel, C: hunter}
extras: {villager: 4}
steps:
  - [B, guard, D]
  - [A, kill, B]
  - [C, kill, D]
  - until: day 1
  - expect: {dead: [B]}
---
name: An unspent guard lasts through the day, but not beyond the angel's life
ruleset: werewolf
seats: {A: wolf, B: guardian-angel, C: guardian-angel, D: sharpshooter, E: sharpshooter}
extras: {villager: 4}
steps:
  - [B, guard, F]
  - [C, guard, G]
  - [A, kill, C]
  - until: day 1
  - [D, shoot, F]
  - [E, shoot, G]
  - expect: {dead: [C, G]}
---
name: Guarding a Wolf is harmless, and no guard stops the vote
ruleset: werewolf
seats: {A: wolf, B: guardian-angel}
extras: {villager: 5}
steps:
  - [B, guard, A]
  - until: day 1
  - expect: {dead: []}
  - execute: A
  - expect: {dead: [A]}
