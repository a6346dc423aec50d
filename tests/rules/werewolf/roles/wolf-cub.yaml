name: A cub has no say in the kill, and grows up in secret when alone
ruleset: werewolf
seats: {A: wolf, B: wolf-cub}
extras: {villager: 6}
steps:
  - refused: [B, kill, C]
  - until: day 1
  - execute: A
  - expect: {roles: {B: wolf}, winners: null, not_told: {C: ["howl"]}}
  - [B, kill, C]
---
name: Two dead cubs give two kills for one night
ruleset: werewolf
seats: {A: wolf, B: wolf-cub, C: wolf-cub, D: hunter}
extras: {villager: 8}
steps:
  - [D, kill, B]
  - until: day 1
  - execute: C
  - refused: [A, kill, E, F, G]
  - [A, kill, E, F]
  - until: night 3
  - expect: {dead: [B, C, E, F]}
  - refused: [A, kill, G, H]
---
name: All cubs grow up together, ahead of a traitor
ruleset: werewolf
start: day 1
seats: {A: wolf, B: wolf-cub, C: wolf-cub, D: traitor}
extras: {villager: 8}
steps:
  - execute: A
  - expect: {roles: {B: wolf, C: wolf, D: traitor}}
