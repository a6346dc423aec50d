name: It does not work on the night of the giving
ruleset: werewolf
options: {totems: random}
seats: {A: wolf, B: shaman}
extras: {villager: 6}
steps:
  - fix: [totem, B, lycanthropy]
  - [B, give, C]
  - [A, kill, C]
  - until: day 1
  - expect: {dead: [C]}
---
name: A seer becomes a doomsayer
ruleset: werewolf
options: {totems: random}
seats: {A: wolf, B: shaman, C: seer}
extras: {villager: 5}
steps:
  - fix: [totem, B, lycanthropy]
  - fix: [totem, B, influence]
  - [B, give, C]
  - until: night 2
  - [B, give, D]
  - [A, kill, C]
  - until: day 2
  - expect: {roles: {C: doomsayer}}
---
name: A shaman becomes a wolf shaman
ruleset: werewolf
options: {totems: random}
seats: {A: wolf, B: shaman}
extras: {villager: 6}
steps:
  - fix: [totem, B, lycanthropy]
  - fix: [totem, B, influence]
  - [B, give, B]
  - until: night 2
  - [B, give, D]
  - [A, kill, B]
  - until: day 2
  - expect: {roles: {B: wolf-shaman}}
---
name: A gunner becomes a wolf gunner
ruleset: werewolf
options: {totems: random}
seats: {A: wolf, B: shaman, C: gunner}
extras: {villager: 5}
steps:
  - fix: [totem, B, lycanthropy]
  - fix: [totem, B, influence]
  - [B, give, C]
  - until: night 2
  - [B, give, D]
  - [A, kill, C]
  - until: day 2
  - expect: {roles: {C: wolf-gunner}}
---
name: A secondary gunner becomes a plain wolf with a gun
ruleset: werewolf
options: {totems: random}
seats: {A: wolf, B: shaman, C: [villager, gunner]}
extras: {villager: 5}
steps:
  - fix: [totem, B, lycanthropy]
  - fix: [totem, B, influence]
  - [B, give, C]
  - until: night 2
  - [B, give, D]
  - [A, kill, C]
  - until: day 2
  - expect: {roles: {C: wolf}, prompts: {C: [vote, shoot]}}
