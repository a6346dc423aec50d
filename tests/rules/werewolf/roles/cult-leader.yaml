name: A cult leader is in wolfchat and counts toward parity
ruleset: werewolf
seats: {A: wolf, B: cult-leader}
extras: {villager: 3}
steps:
  - expect: {groups: {wolfchat: [A, B]}, prompts: {B: []}}
  - [A, kill, C]
  - until: day 1
  - expect: {winners: [A, B]}
---
name: A cult leader never turns
ruleset: werewolf
start: day 1
seats: {A: wolf, B: cult-leader}
extras: {villager: 4}
steps:
  - execute: A
  - expect: {winners: [C, D, E, F]}
