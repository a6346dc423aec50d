name: A wolf kills on night 1, and wins at parity
ruleset: werewolf
seats: {A: wolf}
extras: {villager: 3}
steps:
  - [A, kill, B]
  - until: day 1
  - expect: {dead: [B], winners: null}
  - execute: C
  - expect: {winners: [A]}
---
name: A wolf may change its choice until the night ends
ruleset: werewolf
seats: {A: wolf}
extras: {villager: 5}
steps:
  - [A, kill, B]
  - [A, kill, C]
  - until: day 1
  - expect: {dead: [C], explained: ["the pack’s attack on C"]}
