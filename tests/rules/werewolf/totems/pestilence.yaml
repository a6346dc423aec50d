name: The pack misses one night's kill
ruleset: werewolf
options: {totems: random}
seats: {A: wolf, B: shaman}
extras: {villager: 7}
steps:
  - fix: [totem, B, pestilence]
  - fix: [totem, B, influence]
  - fix: [totem, B, influence]
  - [B, give, C]
  - until: night 2
  - [B, give, D]
  - [A, kill, C]
  - until: night 3
  - refused: [A, kill, D]
  - expect: {told: {A: ["too ill"]}}
  - [B, give, E]
  - until: night 4
  - [A, kill, D]
---
name: It does not spread if somebody else has the credit
ruleset: werewolf
options: {totems: random}
seats: {A: wolf, B: shaman, C: hunter}
extras: {villager: 6}
steps:
  - fix: [totem, B, pestilence]
  - fix: [totem, B, influence]
  - [B, give, D]
  - until: night 2
  - [B, give, E]
  - [A, kill, D]
  - [C, kill, D]
  - until: night 3
  - [A, kill, E]
  - expect: {dead: [D]}
