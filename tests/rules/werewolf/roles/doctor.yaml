name: Eight players give two doses, and an immunized lycan dies
ruleset: werewolf
start: day 1
seats: {A: wolf, B: doctor, C: lycan}
extras: {villager: 5}
steps:
  - [B, immunize, C]
  - [B, give, B]
  - refused: [B, immunize, D]
  - expect: {told: {C: ["immunized"]}, not_told: {D: ["immunized"]}}
  - until: night 2
  - [A, kill, C]
  - until: day 2
  - expect: {dead: [C]}
---
name: Seven players give one dose, which prevents disease
ruleset: werewolf
options: {totems: random}
seats: {A: wolf, B: doctor, C: shaman}
extras: {villager: 4}
steps:
  - fix: [totem, C, pestilence]
  - fix: [totem, C, influence]
  - [C, give, D]
  - until: day 1
  - [B, use, D]
  - refused: [B, use, E]
  - until: night 2
  - [C, give, E]
  - [A, kill, D]
  - until: night 3
  - [A, kill, E]
  - expect: {dead: [D]}
