name: A player nominates once, in their own speech
ruleset: sport
seats: {A: citizen, B: citizen, C: citizen, D: citizen, E: citizen, F: citizen, G: sheriff, H: mafia, I: mafia, J: don}
steps:
  - until: day 1
  - [B, nominate, H]
  - refused: [B, nominate, I]
  - refused: [A, nominate, I]
---
name: The dead are not nominated
ruleset: sport
start: night 1
seats: {A: citizen, B: citizen, C: citizen, D: citizen, E: citizen, F: citizen, G: sheriff, H: mafia, I: mafia, J: don}
steps:
  - [H, kill, C]
  - [I, kill, C]
  - [J, kill, C]
  - until: day 2
  - refused: [A, nominate, C]
---
name: A bare pass nominates nobody, and the round goes on
ruleset: sport
seats: {A: citizen, B: citizen, C: citizen, D: citizen, E: citizen, F: citizen, G: sheriff, H: mafia, I: mafia, J: don}
steps:
  - until: day 1
  - [A, nominate, H]
  - [B, pass]
  - [C, nominate, I]
  - execute: H
  - expect: {dead: [H], phase: night 1}
---
name: With no nominee there is no vote
ruleset: sport
start: day 2
seats: {A: citizen, B: citizen, C: citizen, D: citizen, E: citizen, F: citizen, G: sheriff, H: mafia, I: mafia, J: don}
steps:
  - refused: [A, vote, H]
  - until: night 2
  - expect: {dead: []}
---
name: Nor with a lone one on day 1, however often nominated
ruleset: sport
seats: {A: citizen, B: citizen, C: citizen, D: citizen, E: citizen, F: citizen, G: sheriff, H: mafia, I: mafia, J: don}
steps:
  - until: day 1
  - [A, nominate, H]
  - [B, nominate, H]
  - refused: [A, vote, H]
  - until: night 1
  - expect: {dead: []}
---
name: On a later day a lone nominee leaves
ruleset: sport
start: day 2
seats: {A: citizen, B: citizen, C: citizen, D: citizen, E: citizen, F: citizen, G: sheriff, H: mafia, I: mafia, J: don}
steps:
  - [A, nominate, H]
  - execute: H
  - expect: {dead: [H], phase: night 2}
---
name: Nominations last one day
ruleset: sport
seats: {A: citizen, B: citizen, C: citizen, D: citizen, E: citizen, F: citizen, G: sheriff, H: mafia, I: mafia, J: don}
steps:
  - until: day 1
  - [A, nominate, H]
  - until: night 2
  - expect: {dead: []}
