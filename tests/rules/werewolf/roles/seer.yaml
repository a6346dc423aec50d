name: A vision is immediate and final
ruleset: werewolf
seats: {A: wolf, B: seer}
extras: {villager: 4}
steps:
  - refused: [B, see, B]
  - refused: [B, pass]
  - [B, see, A]
  - expect: {told: {B: ["A’s role: wolf"]}}
  - refused: [B, see, C]
---
name: A curse outranks a Safe role and a wild child
ruleset: werewolf
seats: {A: wolf, B: seer, C: seer, D: [harlot, cursed-villager], E: [wild-child, cursed-villager]}
extras: {villager: 3}
steps:
  - [B, see, D]
  - [C, see, E]
  - expect: {told: {B: ["D’s role: wolf"], C: ["E’s role: wolf"]}}
---
name: Under a cultist cover plain players look like cultists, and the Innocent like villagers
ruleset: werewolf
options: {cover: cultist}
seats: {A: wolf, B: seer, C: seer, D: jester}
extras: {villager: 4}
steps:
  - [B, see, E]
  - [C, see, D]
  - expect: {told: {B: ["E’s role: cultist"], C: ["D’s role: villager"]}}
