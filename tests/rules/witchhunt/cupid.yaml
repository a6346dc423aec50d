name: While Cupid lives, an attack on a Lover fails
ruleset: witchhunt
start: night 1
seats: {A: [fanatic, lover], B: [fanatic, lover], C: cupid, W: [fanatic, witch]}
extras: {fanatic: 2}
steps:
  - [W, kill, A]
  - until: day 2
  - expect: {dead: [], told: {D: ["but alive: A."]}, not_told: {C: [The Lovers], A: [C’s]}}
---
name: Cupid stops neither a lynch nor grief
ruleset: witchhunt
seats: {A: [fanatic, lover], B: [fanatic, lover], C: cupid, W: [fanatic, witch]}
extras: {fanatic: 2}
steps:
  - execute: A
  - expect: {deaths: [A, B]}
---
name: The protection outlasts Cupid by the rest of that Night only
ruleset: witchhunt
start: night 1
seats: {A: [fanatic, lover], B: [fanatic, lover], C: cupid, K: king, W: [fanatic, witch]}
extras: {fanatic: 4}
steps:
  - [K, use, D, E, F, G]
  - [D, court, A]
  - [E, court, A]
  - [F, court, A]
  - [W, kill, C]
  - until: night 2
  - expect: {dead: [C]}
  - [W, kill, A]
  - until: day 3
  - expect: {dead: [A, B, C]}
