name: Protection totems stack, and outlast the shaman
ruleset: werewolf
seats: {A: wolf, B: shaman, C: shaman, D: hunter, E: sharpshooter}
extras: {villager: 4}
steps:
  - fix: [totem, B, protection]
  - fix: [totem, C, protection]
  - [B, give, F]
  - [C, give, F]
  - [D, kill, F]
  - [A, kill, B]
  - until: day 1
  - [E, shoot, F]
  - expect: {dead: [B], told: {G: ["F was attacked, but a totem"]}}
---
name: A protection is gone by the next night
ruleset: werewolf
seats: {A: wolf, B: shaman}
extras: {villager: 5}
steps:
  - fix: [totem, B, protection]
  - fix: [totem, B, influence]
  - [B, give, C]
  - until: night 2
  - [B, give, D]
  - [A, kill, C]
  - until: day 2
  - expect: {dead: [C]}
