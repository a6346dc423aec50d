name: Lovers know each other, and no guard stops grief
ruleset: werewolf
seats: {A: wolf, B: matchmaker, C: guardian-angel}
extras: {villager: 5}
steps:
  - [B, match, B, D]
  - [C, guard, B]
  - [A, kill, D]
  - until: day 1
  - expect: {told: {D: ["in love with B"]}, deaths: [D, B]}
---
name: A matchmaker matches once, by lot if need be
ruleset: werewolf
seats: {A: wolf, B: matchmaker}
extras: {villager: 6}
steps:
  - fix: [match-timeout, C]
  - fix: [match-timeout, D]
  - until: night 2
  - refused: [B, match, E, F]
  - [A, kill, C]
  - until: day 2
  - expect: {dead: [C, D]}
---
name: Pairs that share a player form a chain
ruleset: werewolf
seats: {A: wolf, B: matchmaker, C: matchmaker}
extras: {villager: 6}
steps:
  - [B, match, D, E]
  - [C, match, E, F]
  - until: day 1
  - execute: D
  - expect: {deaths: [D, E, F]}
---
name: A living lover shares the other's win
ruleset: werewolf
seats: {A: wolf, B: matchmaker, C: villager, D: villager}
steps:
  - [B, match, A, C]
  - [A, kill, D]
  - until: day 1
  - execute: B
  - expect: {winners: [A, C]}
