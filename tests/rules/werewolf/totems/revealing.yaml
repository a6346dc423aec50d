name: The holder is spared and shown, whatever the host hides
ruleset: werewolf
options: {reveal: "off"}
seats: {A: wolf, B: shaman, C: traitor}
extras: {villager: 5}
steps:
  - fix: [totem, B, revealing]
  - [B, give, C]
  - until: day 1
  - execute: C
  - expect: {dead: [], phase: night 2, told: {D: ["C’s role: traitor"]}}
---
name: An amnesiac remembers at once
ruleset: werewolf
seats: {A: wolf, B: shaman, C: amnesiac}
extras: {villager: 5}
steps:
  - fix: [amnesia, seer]
  - fix: [totem, B, revealing]
  - [B, give, C]
  - until: day 1
  - execute: C
  - expect: {roles: {C: seer}, told: {D: ["C’s role: seer"]}}
