name: The victim of night 1 names three players in front of everybody
ruleset: sport
start: night 1
seats: {A: citizen, B: citizen, C: citizen, D: citizen, E: citizen, F: citizen, G: sheriff, H: mafia, I: mafia, J: don}
steps:
  - [H, kill, A]
  - [I, kill, A]
  - [J, kill, A]
  - refused: [A, best-move, H, I]
  - refused: [B, best-move, H, I, J]
  - [A, best-move, H, I, B]
  - until: day 2
  - expect: {told: {C: ["A makes a best move: H, I, and B"]}}
  - refused: [A, best-move, H, I, J]
---
name: It may be made in the last minute instead
ruleset: sport
start: night 1
seats: {A: citizen, B: citizen, C: citizen, D: citizen, E: citizen, F: citizen, G: sheriff, H: mafia, I: mafia, J: don}
steps:
  - [H, kill, A]
  - [I, kill, A]
  - [J, kill, A]
  - until: day 2
  - [A, best-move, H, I, J]
  - expect: {told: {C: [A makes a best move]}}
---
name: It cannot be made later, in somebody else's last minute
ruleset: sport
start: night 1
seats: {A: citizen, B: citizen, C: citizen, D: citizen, E: citizen, F: citizen, G: sheriff, H: mafia, I: mafia, J: don}
steps:
  - [H, kill, A]
  - [I, kill, A]
  - [J, kill, A]
  - until: day 2
  - [B, nominate, C]
  - refused: [A, best-move, H, I, J]
---
name: One exit on day 1 leaves it
ruleset: sport
seats: {A: citizen, B: citizen, C: citizen, D: citizen, E: citizen, F: citizen, G: sheriff, H: mafia, I: mafia, J: don}
steps:
  - until: day 1
  - [A, nominate, B]
  - [B, nominate, C]
  - until: night 1
  - [H, kill, A]
  - [I, kill, A]
  - [J, kill, A]
  - until: day 2
  - [A, best-move, H, I, J]
  - expect: {deaths: [C, A]}
---
name: Two exits on day 1 take it away
ruleset: sport
seats: {A: citizen, B: citizen, C: citizen, D: citizen, E: citizen, F: citizen, G: sheriff, H: mafia, I: mafia, J: don}
steps:
  - until: day 1
  - [A, nominate, B]
  - [B, nominate, C]
  - votes: {B: [A, B, C, D, E]}
  - [A, runoff, B]
  - [B, runoff, B]
  - [C, runoff, B]
  - [D, runoff, B]
  - [E, runoff, B]
  - [A, motion, yes]
  - [D, motion, yes]
  - [E, motion, yes]
  - [F, motion, yes]
  - [G, motion, yes]
  - [H, motion, yes]
  - until: night 1
  - expect: {dead: [B, C]}
  - [H, kill, I]
  - [I, kill, I]
  - [J, kill, I]
  - refused: [I, best-move, A, D, E]
  - until: day 2
  - refused: [I, best-move, A, D, E]
---
name: The first victim of a later night has none
ruleset: sport
start: night 1
seats: {A: citizen, B: citizen, C: citizen, D: citizen, E: citizen, F: citizen, G: sheriff, H: mafia, I: mafia, J: don}
steps:
  - until: night 2
  - [H, kill, A]
  - [I, kill, A]
  - [J, kill, A]
  - refused: [A, best-move, H, I, J]
  - until: day 3
  - refused: [A, best-move, H, I, J]
