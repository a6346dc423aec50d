name: The bite needs a Wolf's death since the last night
ruleset: werewolf
seats: {A: alpha-wolf, B: wolf}
extras: {villager: 7}
steps:
  - refused: [A, bite, C]
  - until: day 1
  - execute: B
  - expect: {prompts: {A: [kill, bite]}}
  - until: night 3
  - refused: [A, bite, C]
---
name: The bite turns a player on top of the kill, once a game
ruleset: werewolf
start: day 1
seats: {A: alpha-wolf, B: wolf, C: wolf}
extras: {villager: 9}
steps:
  - execute: B
  - [A, bite, D]
  - [A, kill, E]
  - until: day 2
  - expect: {dead: [B, E], roles: {D: wolf}, told: {F: ["new howl"]}}
  - execute: C
  - refused: [A, bite, F]
---
name: A stopped bite is given back, but needs another Wolf's death
ruleset: werewolf
start: day 1
seats: {A: alpha-wolf, B: wolf, C: wolf, D: guardian-angel}
extras: {villager: 8}
steps:
  - execute: B
  - [A, bite, E]
  - [D, guard, E]
  - until: night 3
  - expect: {roles: {E: villager}}
  - refused: [A, bite, E]
  - until: day 3
  - execute: C
  - [A, bite, E]
  - until: day 4
  - expect: {roles: {E: wolf}}
---
name: A bite and a kill on one player are deadly
ruleset: werewolf
start: day 1
seats: {A: alpha-wolf, B: wolf}
extras: {villager: 7}
steps:
  - execute: B
  - [A, bite, C]
  - [A, kill, C]
  - until: day 2
  - expect: {dead: [B, C], roles: {C: wolf}}
---
name: Disease does not stop the bite
ruleset: werewolf
options: {totems: random}
seats: {A: alpha-wolf, B: wolf, C: shaman}
extras: {villager: 7}
steps:
  - fix: [totem, C, pestilence]
  - fix: [totem, C, influence]
  - fix: [totem, C, influence]
  - [C, give, D]
  - until: night 2
  - [C, give, E]
  - [A, kill, D]
  - until: day 2
  - execute: B
  - refused: [A, kill, E]
  - [A, bite, E]
  - [C, give, F]
  - until: day 3
  - expect: {roles: {E: wolf}}
---
name: A bitten harlot is turned by the pack's attack on the house that she visits
ruleset: werewolf
start: day 1
seats: {A: alpha-wolf, B: wolf, C: harlot}
extras: {villager: 7}
steps:
  - execute: B
  - [C, visit, D]
  - [A, bite, C]
  - [A, kill, D]
  - until: day 2
  - expect: {dead: [B, D], roles: {C: wolf}}
---
name: A bitten harlot is turned by her visit to a Wolf, and the bite is spent
ruleset: werewolf
start: day 1
seats: {A: alpha-wolf, B: wolf, C: harlot}
extras: {villager: 7}
steps:
  - execute: B
  - [C, visit, A]
  - [A, bite, C]
  - until: day 2
  - expect: {dead: [B], roles: {C: wolf}}
  - execute: C
  - refused: [A, bite, D]
