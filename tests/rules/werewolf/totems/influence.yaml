name: The vote counts twice, however many totems there are
ruleset: werewolf
seats: {A: wolf, B: shaman, C: shaman}
extras: {villager: 4}
steps:
  - fix: [totem, B, influence]
  - fix: [totem, C, influence]
  - [B, give, D]
  - [C, give, D]
  - until: day 1
  - votes: {E: [A, D]}
  - expect: {phase: day 1}
  - [B, vote, E]
  - expect: {dead: [E]}
---
name: An abstention still counts once
ruleset: werewolf
options: {abstain: free}
seats: {A: wolf, B: shaman}
extras: {villager: 4}
steps:
  - fix: [totem, B, influence]
  - [B, give, C]
  - until: day 1
  - votes: {no-one: [C, D]}
  - expect: {phase: day 1}
