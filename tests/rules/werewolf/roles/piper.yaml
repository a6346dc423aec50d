name: The charmed learn of one another, and the piper wins once all are charmed
ruleset: werewolf
seats: {A: wolf, B: piper, C: villager, D: villager, E: villager}
steps:
  - [B, charm, A, C]
  - until: day 1
  - expect: {told: {C: ["The charmed: A and C"]}, not_told: {D: ["charmed"]}}
  - until: night 2
  - refused: [B, charm, C]
  - [B, charm, D]
  - [A, kill, E]
  - until: day 2
  - expect: {winners: [B]}
---
name: A piper cannot be charmed, and need not be
ruleset: werewolf
seats: {A: wolf, B: piper, C: piper, D: villager}
steps:
  - [B, charm, C, A]
  - [C, charm, D]
  - until: day 1
  - expect: {holds: {C: "not mark:charmed"}, winners: [B, C]}
