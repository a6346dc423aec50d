name: The pack turns a lycan, and the village hears a howl
ruleset: werewolf
seats: {A: wolf, B: lycan}
extras: {villager: 5}
steps:
  - [A, kill, B]
  - until: day 1
  - expect: {dead: [], roles: {B: wolf}, told: {C: ["A new howl"]}, groups: {wolfchat: [A, B]}}
---
name: Any other attack in the same night still kills
ruleset: werewolf
seats: {A: wolf, B: lycan, C: hunter}
extras: {villager: 4}
steps:
  - [A, kill, B]
  - [C, kill, B]
  - until: day 1
  - expect: {dead: [B], roles: {B: wolf}, told: {D: ["howl"]}}
---
name: A protection comes before turning
ruleset: werewolf
seats: {A: wolf, B: lycan, C: guardian-angel}
extras: {villager: 4}
steps:
  - [A, kill, B]
  - [C, guard, B]
  - until: day 1
  - expect: {roles: {B: lycan}}
