name: What is aimed at the holder hits a neighbour, but not on the night of the giving
ruleset: werewolf
options: {totems: random}
seats: {A: wolf, B: shaman, C: seer}
extras: {villager: 5}
steps:
  - fix: [totem, B, luck]
  - fix: [totem, B, influence]
  - [B, give, E]
  - [C, see, E]
  - expect: {told: {C: ["E’s role"]}}
  - until: night 2
  - [B, give, B]
  - fix: [lucky, F]
  - [A, kill, E]
  - until: day 2
  - expect: {dead: [F]}
---
name: Misdirection comes first, and may send an action to the lucky
ruleset: werewolf
options: {totems: random}
seats: {A: wolf, B: shaman, C: shaman, D: sharpshooter}
extras: {villager: 5}
steps:
  - fix: [totem, B, misdirection]
  - fix: [totem, C, luck]
  - [B, give, D]
  - [C, give, G]
  - until: day 1
  - fix: [misdirected, G]
  - fix: [lucky, H]
  - [D, shoot, F]
  - expect: {dead: [H]}
