name: Red wins, with its dead, when no black player lives
ruleset: sport
start: night 1
seats: {A: don, B: citizen, C: citizen, D: sheriff, E: citizen}
steps:
  - [A, kill, B]
  - until: day 2
  - [C, nominate, A]
  - execute: A
  - expect: {winners: [B, C, D, E]}
---
name: Black wins when they are as many as red, by the shot
ruleset: sport
start: night 1
seats: {A: don, B: mafia, C: citizen, D: sheriff, E: citizen}
steps:
  - [A, kill, C]
  - [B, kill, C]
  - until: day 2
  - expect: {winners: [A, B]}
---
name: Or by the vote
ruleset: sport
start: day 2
seats: {A: don, B: mafia, C: citizen, D: sheriff, E: citizen}
steps:
  - [A, nominate, C]
  - until: night 2
  - expect: {winners: [A, B]}
---
name: Three days and nights with no exit are a draw
ruleset: sport
seats: {A: citizen, B: citizen, C: citizen, D: citizen, E: citizen, F: citizen, G: sheriff, H: mafia, I: mafia, J: don}
steps:
  - until: night 3
  - expect: {winners: null}
  - until: day 4
  - expect: {winners: []}
---
name: After an exit by day, three more nights and days are needed, and no fourth night is played
ruleset: sport
start: day 2
seats: {A: citizen, B: citizen, C: citizen, D: citizen, E: citizen, F: citizen, G: sheriff, H: mafia, I: mafia, J: don}
steps:
  - [A, nominate, B]
  - until: day 5
  - expect: {winners: null}
  - until: night 5
  - expect: {winners: []}
---
name: After a shot, likewise
ruleset: sport
start: night 1
seats: {A: citizen, B: citizen, C: citizen, D: citizen, E: citizen, F: citizen, G: sheriff, H: mafia, I: mafia, J: don}
steps:
  - [H, kill, A]
  - [I, kill, A]
  - [J, kill, A]
  - until: night 4
  - expect: {winners: null}
  - until: day 5
  - expect: {winners: []}
