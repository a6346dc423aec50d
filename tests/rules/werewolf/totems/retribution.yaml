name: Against the pack it kills a killing wolf by lot
ruleset: werewolf
options: {totems: random}
seats: {A: wolf, B: wolf, C: wolf-cub, D: shaman}
extras: {villager: 6}
steps:
  - fix: [totem, D, retribution]
  - [D, give, E]
  - [A, kill, E]
  - fix: [retribution, B]
  - until: day 1
  - expect: {deaths: [E, B]}
---
name: It works tomorrow too, and a protection stops it
ruleset: werewolf
options: {totems: random}
seats: {A: wolf, B: shaman, C: sharpshooter, D: guardian-angel}
extras: {villager: 4}
steps:
  - fix: [totem, B, retribution]
  - [B, give, E]
  - [D, guard, C]
  - until: day 1
  - [C, shoot, E]
  - expect: {dead: [E], told: {F: ["strikes back at C"]}}
---
name: It does nothing against the vote
ruleset: werewolf
options: {totems: random}
seats: {A: wolf, B: shaman}
extras: {villager: 5}
steps:
  - fix: [totem, B, retribution]
  - [B, give, C]
  - until: day 1
  - execute: C
  - expect: {dead: [C]}
---
name: Grief counts against whoever killed the lover
ruleset: werewolf
options: {totems: random}
seats: {A: wolf, B: shaman, C: matchmaker, D: hunter}
extras: {villager: 5}
steps:
  - fix: [totem, B, retribution]
  - [B, give, E]
  - [C, match, E, F]
  - [D, kill, F]
  - until: day 1
  - expect: {deaths: [F, E, D]}
---
name: It does nothing for a bodyguard's sacrifice to the pack
ruleset: werewolf
options: {totems: random}
seats: {A: wolf, B: shaman, C: bodyguard}
extras: {villager: 5}
steps:
  - fix: [totem, B, retribution]
  - [B, give, C]
  - [C, guard, D]
  - [A, kill, D]
  - until: day 1
  - expect: {dead: [C]}
