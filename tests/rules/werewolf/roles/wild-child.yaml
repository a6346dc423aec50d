name: A wild child turns when the idol dies, but is still seen and revealed as one
ruleset: werewolf
seats: {A: wolf, B: wild-child, C: seer, D: augur}
extras: {villager: 5}
steps:
  - [B, choose, E]
  - [A, kill, E]
  - until: night 2
  - [C, see, B]
  - [D, see, B]
  - expect: {roles: {B: wolf}, told: {C: ["B’s role: wild child"], D: ["red aura"]}}
  - until: day 2
  - execute: B
  - expect: {told: {F: ["B is dead. Role: wild child"]}}
---
name: A wild child whose idol is the last wolf keeps the game going
ruleset: werewolf
seats: {A: wolf, B: wild-child}
extras: {villager: 5}
steps:
  - [B, choose, A]
  - until: day 1
  - execute: A
  - expect: {roles: {B: wolf}, winners: null}
