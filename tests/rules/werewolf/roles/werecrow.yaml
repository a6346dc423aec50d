name: A werecrow learns at dawn who is Nocturnal, whether or not they acted
ruleset: werewolf
seats: {A: werecrow, B: seer, C: hunter}
extras: {villager: 5}
steps:
  - [A, observe, B]
  - refused: [A, observe, C]
  - expect: {not_told: {A: ["awake"]}}
  - until: day 1
  - expect: {told: {A: ["B was awake"]}}
  - until: night 2
  - [A, observe, C]
  - [C, kill, D]
  - until: day 2
  - expect: {told: {A: ["C slept"]}}
---
name: A secondary role is not Nocturnal
ruleset: werewolf
seats: {A: werecrow, B: [villager, oracle]}
extras: {villager: 5}
steps:
  - [A, observe, B]
  - until: day 1
  - expect: {told: {A: ["B slept"]}}
