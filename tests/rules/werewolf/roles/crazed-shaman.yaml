name: A crazed shaman does not know the totem, and has no win
ruleset: werewolf
seats: {A: wolf, B: crazed-shaman}
extras: {villager: 4}
steps:
  - fix: [totem, B, death]
  - [B, give, A]
  - expect: {not_told: {B: ["death"]}}
  - until: day 1
  - expect: {dead: [A], winners: [C, D, E, F]}
