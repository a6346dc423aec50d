name: A guardian angel may survive, and a totem is found broken
ruleset: werewolf
seats: {A: fallen-angel, B: guardian-angel, C: shaman}
extras: {villager: 5}
steps:
  - fix: [totem, C, protection]
  - [C, give, D]
  - [B, guard, D]
  - [A, kill, D]
  - fix: [pierced, B, miss]
  - until: day 1
  - expect: {dead: [D], told: {E: ["D’s totem was found broken"]}}
---
name: The whole pack pierces blessings and hides
ruleset: werewolf
seats: {A: wolf, B: fallen-angel, C: monster, D: blessed-villager}
extras: {villager: 6}
steps:
  - [A, kill, C]
  - until: night 2
  - [A, kill, D]
  - until: day 2
  - expect: {dead: [C, D]}
---
name: Other attacks are stopped as usual
ruleset: werewolf
seats: {A: fallen-angel, B: guardian-angel, C: hunter}
extras: {villager: 5}
steps:
  - [B, guard, D]
  - [C, kill, D]
  - until: day 1
  - expect: {dead: []}
