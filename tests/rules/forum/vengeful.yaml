name: Voting the Godfather out wins for the town
setup: forum/vengeful
seats: {A: godfather, B: goon}
extras: {townie: 3}
steps:
  - execute: A
  - expect: {winners: [C, D, E]}
---
name: A Townie who is voted out on day 1 shoots before the mafia can win
setup: forum/vengeful
seats: {A: godfather, B: goon}
extras: {townie: 3}
steps:
  - execute: C
  - [C, use, A]
  - expect: {dead: [A, C], winners: null}
  - until: night 1
  - refused: [B, kill, D]
  - until: day 2
  - execute: B
  - expect: {winners: [C, D, E]}
---
name: A shot at a Townie loses
setup: forum/vengeful
seats: {A: godfather, B: goon}
extras: {townie: 3}
steps:
  - execute: C
  - [C, use, D]
  - expect: {winners: [A, B]}
---
name: There is no shot on a later day
setup: forum/vengeful
seats: {A: godfather, B: goon}
extras: {townie: 3}
steps:
  - execute: B
  - until: day 2
  - execute: C
  - expect: {phase: night 2, dead: [B, C]}
