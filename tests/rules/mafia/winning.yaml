name: The mafia win at parity, and those who are out share the result
ruleset: mafia
start: day 1
seats: {A: mafia, B: mafia}
extras: {citizen: 3}
steps:
  - execute: B
  - [A, kill, C]
  - until: day 2
  - execute: D
  - expect: {winners: [A, B]}
---
name: The host may require a strict majority
ruleset: mafia
options: {mafia_win: majority}
start: night 1
seats: {A: mafia, B: mafia}
extras: {citizen: 3}
steps:
  - [A, kill, C]
  - until: day 2
  - expect: {winners: null}
  - execute: D
  - expect: {winners: [A, B]}
---
name: Under a white flag the citizens win with one mafia member left, even at parity
ruleset: mafia
options: {citizens_win_at: 1, mafia_win: majority}
start: day 1
seats: {A: mafia, B: mafia, C: cowboy}
extras: {citizen: 1}
steps:
  - [C, use, A]
  - expect: {winners: [C, D]}
---
name: With nobody left it is a draw
ruleset: mafia
start: day 1
seats: {A: terrorist, B: cowboy, C: citizen}
steps:
  - [B, use, A]
  - [A, use, C]
  - expect: {winners: []}
---
name: Three days and three nights without an exit are a draw
ruleset: mafia
seats: {A: mafia}
extras: {citizen: 4}
steps:
  - until: night 3
  - expect: {winners: null}
  - until: day 4
  - expect: {winners: []}
---
name: The three days and nights may also end at dusk
ruleset: mafia
start: day 1
seats: {A: mafia}
extras: {citizen: 5}
steps:
  - execute: B
  - until: day 4
  - expect: {winners: null}
  - until: night 4
  - expect: {winners: []}
---
name: In the handshake a trusted mafia member wins
ruleset: mafia
options: {chaos: true}
start: day 1
seats: {A: mafia}
extras: {citizen: 2}
steps:
  - [B, trust, A]
  - [C, trust, A]
  - close
  - expect: {winners: [A]}
---
name: In the handshake a trusted citizen wins
ruleset: mafia
options: {chaos: true}
start: day 1
seats: {A: mafia}
extras: {citizen: 2}
steps:
  - [A, trust, B]
  - [C, trust, B]
  - close
  - expect: {winners: [B, C]}
---
name: With nobody trusted twice, the table votes
ruleset: mafia
options: {chaos: true}
start: day 1
seats: {A: mafia}
extras: {citizen: 2}
steps:
  - [A, trust, B]
  - [B, trust, C]
  - [C, trust, A]
  - execute: A
  - expect: {winners: [B, C], deaths: [A]}
---
name: There is no handshake while Zodiac lives
ruleset: mafia
options: {chaos: true}
start: day 1
seats: {A: mafia, B: zodiac, C: citizen}
steps:
  - refused: [C, trust, A]
