name: A first bite drains, and a later one kills
ruleset: werewolf
seats: {A: wolf, B: vampire}
extras: {villager: 5}
steps:
  - [B, bite, C]
  - until: day 1
  - refused: [C, vote, A]
  - expect: {dead: []}
  - until: night 2
  - expect: {told: {B: ["C is drained"]}}
  - [B, kill, C]
  - until: day 2
  - expect: {dead: [C]}
---
name: Two vampires cannot pick the same player, or each other
ruleset: werewolf
seats: {A: wolf, B: vampire, C: vampire}
extras: {villager: 5}
steps:
  - [B, bite, D]
  - expect: {choices: {C: {bite: [A, E, F, G, H]}}, speaks: {B: [public, vampires]}}
---
name: A guard stops a bite before it drains
ruleset: werewolf
seats: {A: wolf, B: vampire, C: guardian-angel}
extras: {villager: 4}
steps:
  - [B, bite, D]
  - [C, guard, D]
  - until: day 1
  - expect: {holds: {D: "not mark:drained"}}
---
name: The village has not won while a vampire lives, nor the wolves
ruleset: werewolf
start: day 1
seats: {A: wolf, B: vampire, C: villager, D: villager, E: villager}
steps:
  - execute: A
  - expect: {winners: null}
  - [B, bite, C]
  - until: day 2
  - execute: D
  - expect: {winners: null}
  - [B, bite, C]
  - until: day 3
  - expect: {winners: [B]}
---
name: A vampire never gets lycanthropy
ruleset: werewolf
options: {totems: random}
seats: {A: wolf, B: vampire, C: shaman}
extras: {villager: 5}
steps:
  - fix: [totem, C, lycanthropy]
  - fix: [totem, C, influence]
  - [C, give, B]
  - until: night 2
  - [C, give, D]
  - [A, kill, B]
  - until: day 2
  - expect: {dead: [B]}
