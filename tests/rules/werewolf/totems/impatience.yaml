name: The impatient vote against everybody else who has a vote
ruleset: werewolf
seats: {A: wolf, B: shaman}
extras: {villager: 5}
steps:
  - fix: [totem, B, impatience]
  - [B, give, C]
  - until: day 1
  - votes: {D: [A, B]}
  - expect: {phase: day 1}
  - [E, vote, D]
  - expect: {dead: [D]}
---
name: They do not vote against themselves, or twice
ruleset: werewolf
seats: {A: wolf, B: shaman}
extras: {villager: 5}
steps:
  - fix: [totem, B, impatience]
  - [B, give, C]
  - until: day 1
  - votes: {C: [A, B, D], E: [C, F, G]}
  - expect: {phase: day 1}
---
name: Two totems outweigh one of pacifism
ruleset: werewolf
seats: {A: wolf, B: shaman, C: shaman, D: shaman}
extras: {villager: 3}
steps:
  - fix: [totem, B, impatience]
  - fix: [totem, C, impatience]
  - fix: [totem, D, pacifism]
  - [B, give, E]
  - [C, give, E]
  - [D, give, E]
  - until: day 1
  - votes: {F: [A, B, C]}
  - expect: {dead: [F]}
