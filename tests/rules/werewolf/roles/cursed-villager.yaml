name: The cursed look like wolves, and only wolfchat knows
ruleset: werewolf
seats: {A: wolf, B: [villager, cursed-villager], C: seer}
extras: {villager: 4}
steps:
  - [C, see, B]
  - expect: {told: {C: ["B’s role: wolf"], A: ["B is cursed"]}, not_told: {B: ["cursed"]}}
---
name: A cursed member of wolfchat is told
ruleset: werewolf
seats: {A: wolf, B: [traitor, cursed-villager]}
extras: {villager: 5}
steps:
  - expect: {told: {B: ["and also cursed villager"]}}
