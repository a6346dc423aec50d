name: The last voter dies too
ruleset: werewolf
seats: {A: wolf, B: shaman}
extras: {villager: 5}
steps:
  - fix: [totem, B, desperation]
  - [B, give, C]
  - until: day 1
  - votes: {C: [A, B, E, G]}
  - expect: {deaths: [C, G]}
---
name: Nobody else dies if the holder votes last
ruleset: werewolf
seats: {A: wolf, B: shaman}
extras: {villager: 5}
steps:
  - fix: [totem, B, desperation]
  - [B, give, C]
  - until: day 1
  - votes: {C: [A, B, E, C]}
  - expect: {deaths: [C]}
---
name: A protection saves the last voter
ruleset: werewolf
seats: {A: wolf, B: shaman, C: guardian-angel}
extras: {villager: 4}
steps:
  - fix: [totem, B, desperation]
  - [B, give, D]
  - [C, guard, G]
  - until: day 1
  - votes: {D: [A, B, E, G]}
  - expect: {deaths: [D]}
---
name: Repeating a vote does not make a player the last voter
ruleset: werewolf
seats: {A: wolf, B: shaman}
extras: {villager: 6}
steps:
  - fix: [totem, B, desperation]
  - [B, give, H]
  - until: day 1
  - [C, vote, H]
  - [D, vote, H]
  - [C, vote, H]
  - until: night 2
  - expect: {dead: [D, H]}
