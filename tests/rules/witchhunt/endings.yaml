name: When nobody is left, the Witches win the tie
ruleset: witchhunt
seats: {A: leeroy, B: [fanatic, witch]}
steps:
  - [A, use, B]
  - expect: {deaths: [B, A], winners: [B]}
---
name: With an extra life, the same last move wins for the Village
ruleset: witchhunt
seats: {A: leeroy, B: [fanatic, witch], N: nurse}
steps:
  - [N, use, leeroy]
  - execute: N
  - until: day 2
  - [A, use, B]
  - expect: {deaths: [N, B], winners: [A, N]}
---
name: Equal numbers end nothing, and a Junior counts for the Witches
ruleset: witchhunt
seats: {A: fanatic, B: fanatic, J: [fanatic, junior], W: [fanatic, witch]}
steps:
  - execute: A
  - until: night 1
  - expect: {winners: null}
  - [W, kill, B]
  - until: day 2
  - expect: {winners: [J, W], phase: day 2}
---
name: Four cycles without a death are a stalemate, after a warning
ruleset: witchhunt
start: night 8
seats: {A: priest, B: [fanatic, witch], C: [fanatic, lover], D: [fanatic, lover], E: cupid, F: fanatic}
steps:
  - [A, use, B]
  - [B, kill, F]
  - until: day 9
  - execute: B
  - until: night 9
  - [A, use, B]
  - [B, kill, C]
  - until: day 10
  - execute: B
  - until: night 10
  - [A, use, B]
  - [B, kill, C]
  - until: day 11
  - execute: B
  - until: night 11
  - [A, use, B]
  - [B, kill, C]
  - expect: {not_told: {A: [Nobody has died]}}
  - until: day 12
  - expect: {told: {A: [Nobody has died for three]}}
  - execute: B
  - until: night 12
  - [A, use, B]
  - [B, kill, C]
  - expect: {winners: null}
  - until: day 13
  - expect: {dead: [F], winners: [B], told: {A: [The stalemate goes to the Witches]}}
---
name: A death by Day restarts the count from the next cycle
ruleset: witchhunt
seats: {W: [fanatic, witch], U: undertaker}
extras: {fanatic: 4}
steps:
  - until: day 4
  - execute: A
  - until: night 8
  - [U, use]
  - expect: {winners: null}
  - until: day 9
  - expect: {winners: [W]}
---
name: A game that starts at Night counts that cycle whole
ruleset: witchhunt
start: night 1
seats: {W: [fanatic, witch]}
extras: {fanatic: 3}
steps:
  - until: day 4
  - expect: {winners: null}
  - until: day 5
  - expect: {winners: [W]}
