name: Turned by the pack and shot by a vigilante, a lycan dies a wolf and wins with the wolves
ruleset: werewolf
seats: {A: wolf, B: lycan, C: vigilante, D: villager}
steps:
  - [A, kill, B]
  - [C, kill, B]
  - until: day 1
  - expect: {dead: [B, C], roles: {B: wolf}, winners: [A, B]}
---
name: The clone of a player who was turned and killed takes the wolf's role
ruleset: werewolf
seats: {A: wolf, B: lycan, C: hunter, D: clone}
extras: {villager: 4}
steps:
  - [D, clone, B]
  - [A, kill, B]
  - [C, kill, B]
  - until: day 1
  - expect: {dead: [B], roles: {B: wolf, D: wolf}, told: {E: [howl]}}
