name: A villager has only a vote, and wins with the village
ruleset: werewolf
seats: {A: wolf}
extras: {villager: 5}
steps:
  - expect: {prompts: {B: []}}
  - [A, kill, B]
  - until: day 1
  - expect: {prompts: {C: [vote]}}
  - execute: A
  - expect: {winners: [B, C, D, E, F]}
