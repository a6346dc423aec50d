name: A mad scientist is told the neighbours, and takes those who are not protected
ruleset: werewolf
seats: {A: villager, B: mad-scientist, C: villager, D: wolf, E: guardian-angel}
extras: {villager: 4}
steps:
  - expect: {told: {B: ["Beside you: A and C"]}}
  - [E, guard, A]
  - [D, kill, B]
  - until: day 1
  - expect: {deaths: [B, C]}
---
name: The potion skips a neighbour who dies in the same night
ruleset: werewolf
seats: {A: villager, B: mad-scientist, C: villager, D: villager, E: wolf, F: hunter}
extras: {villager: 3}
steps:
  - [E, kill, B]
  - [F, kill, C]
  - until: day 1
  - expect: {dead: [A, B, C, D]}
