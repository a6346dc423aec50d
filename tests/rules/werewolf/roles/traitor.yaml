name: A traitor passes for a villager, alive and dead
ruleset: werewolf
seats: {A: wolf, B: traitor, C: seer}
extras: {villager: 5}
steps:
  - [C, see, B]
  - until: day 1
  - execute: B
  - expect: {told: {C: ["B’s role: villager", "B is dead. Role: villager"]}}
---
name: A traitor turns when the last Wolf dies, and no name is given
ruleset: werewolf
start: day 1
seats: {A: wolf, B: traitor}
extras: {villager: 6}
steps:
  - execute: A
  - expect:
      roles: {B: wolf}
      told: {C: ["A howl is heard"]}
      not_told: {C: ["B’s role"]}
      winners: null
---
name: A traitor passes for a cultist under that cover
ruleset: werewolf
options: {cover: cultist}
seats: {A: wolf, B: traitor, C: seer}
extras: {villager: 5}
steps:
  - [C, see, B]
  - until: day 1
  - execute: B
  - expect: {told: {C: ["B’s role: cultist", "B is dead. Role: cultist"]}}
