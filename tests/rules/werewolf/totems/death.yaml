name: Death totems attack tonight, and stack
ruleset: werewolf
seats: {A: wolf, B: shaman, C: shaman, D: guardian-angel}
extras: {villager: 4}
steps:
  - fix: [totem, B, death]
  - fix: [totem, C, death]
  - [B, give, E]
  - [C, give, E]
  - [D, guard, E]
  - until: day 1
  - expect: {dead: [E], told: {F: ["E has been given 2 totems"]}}
