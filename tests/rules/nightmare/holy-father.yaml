name: He and the Inquisitor hear the answer, and nobody else
ruleset: nightmare
start: night 1
seats: {A: holy-father, B: inquisitor, C: leshy}
extras: {townsman: 3, jester: 1}
steps:
  - [A, use, C]
  - until: day 1
  - expect:
      told: {A: [C is a heretic], B: [C is a heretic]}
      not_told: {C: [is a heretic], D: [is a heretic]}
---
name: A player who is bitten that night still reads as a believer
ruleset: nightmare
start: night 1
seats: {A: holy-father, B: inquisitor, C: vampire, D: townsman}
extras: {townsman: 3, jester: 1}
steps:
  - [A, use, D]
  - [C, use, D]
  - until: day 1
  - expect: {told: {A: [D is a believer]}, sides: {D: ghouls}}
  - until: night 2
  - refused: [B, burning, D]
  - [A, use, D]
  - until: night 3
  - [B, burning, D]
  - until: day 3
  - expect: {dead: [D]}
