name: A wolf looks like a villager to a seer and an oracle, but not to an augur
ruleset: werewolf
options: {totems: random}
seats: {A: wolf, B: shaman, C: seer, D: oracle, E: augur}
extras: {villager: 3}
steps:
  - fix: [totem, B, deceit]
  - [B, give, A]
  - until: night 2
  - [C, see, A]
  - [D, see, A]
  - [E, see, A]
  - expect: {told: {C: ["A’s role: villager"], D: ["A is not a wolf"], E: ["red aura"]}}
---
name: A deceived seer takes anybody else for a wolf, on the next night only
ruleset: werewolf
options: {totems: random}
seats: {A: wolf, B: shaman, C: seer}
extras: {villager: 5}
steps:
  - fix: [totem, B, deceit]
  - fix: [totem, B, influence]
  - [B, give, C]
  - [C, see, B]
  - until: night 2
  - [B, give, D]
  - [C, see, D]
  - until: night 3
  - [C, see, E]
  - expect: {told: {C: ["B’s role: shaman", "D’s role: wolf", "E’s role: villager"]}}
