name: Five nights and five days without a death are a draw
ruleset: werewolf
seats: {A: wolf}
extras: {villager: 5}
steps:
  - until: day 5
  - expect: {winners: null}
  - until: day 6
  - expect: {phase: night 6, winners: []}
---
name: A death starts the count again
ruleset: werewolf
seats: {A: wolf}
extras: {villager: 5}
steps:
  - until: day 5
  - execute: B
  - until: day 10
  - expect: {winners: null}
