name: A shaman knows the totem, and the village only who got one
ruleset: werewolf
seats: {A: wolf, B: shaman}
extras: {villager: 5}
steps:
  - fix: [totem, B, influence]
  - [B, give, C]
  - refused: [B, pass]
  - until: day 1
  - expect:
      told: {B: ["the influence totem"], D: ["C has been given a totem"]}
      not_told: {C: ["influence"]}
  - until: night 2
  - refused: [B, give, C]
  - [B, give, B]
---
name: A totem that is not given goes to somebody by lot
ruleset: werewolf
seats: {A: wolf, B: shaman}
extras: {villager: 5}
steps:
  - fix: [totem, B, death]
  - fix: [give-timeout, B, D]
  - until: day 1
  - expect: {dead: [D]}
---
name: A silenced shaman gives nothing
ruleset: werewolf
seats: {A: wolf, B: shaman, C: hag}
extras: {villager: 5}
steps:
  - fix: [totem, B, influence]
  - fix: [totem, B, death]
  - [B, give, D]
  - [C, hex, B]
  - until: day 2
  - expect: {dead: []}
