name: A pacifist's vote is ignored, even as the only one
ruleset: werewolf
seats: {A: wolf, B: shaman}
extras: {villager: 5}
steps:
  - fix: [totem, B, pacifism]
  - [B, give, C]
  - until: day 1
  - [C, vote, A]
  - close
  - expect: {dead: []}
---
name: Pacifists can end even day 1, which uses up the abstention
ruleset: werewolf
seats: {A: wolf, B: shaman, C: shaman, D: villager}
steps:
  - fix: [totem, B, pacifism]
  - fix: [totem, C, pacifism]
  - fix: [totem, B, influence]
  - fix: [totem, C, influence]
  - [B, give, A]
  - [C, give, D]
  - until: day 1
  - expect: {phase: night 2}
  - [B, give, B]
  - [C, give, C]
  - until: day 2
  - refused: [A, vote, no-one]
---
name: Pacifism cancels impatience
ruleset: werewolf
seats: {A: wolf, B: shaman, C: shaman}
extras: {villager: 4}
steps:
  - fix: [totem, B, pacifism]
  - fix: [totem, C, impatience]
  - [B, give, D]
  - [C, give, D]
  - until: day 1
  - votes: {E: [A, B, C]}
  - expect: {phase: day 1}
  - [D, vote, E]
  - expect: {dead: [E]}
