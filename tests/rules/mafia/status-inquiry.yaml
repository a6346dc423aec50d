name: It is not offered while everybody is in
ruleset: mafia
start: day 1
seats: {A: mafia}
extras: {citizen: 4}
steps:
  - refused: [A, inquiry, yes]
---
name: More than half of the living get the true sides of those who are out, twice a game
ruleset: mafia
start: day 1
seats: {A: godfather, B: mafia, C: zodiac}
extras: {citizen: 5}
steps:
  - execute: A
  - [B, kill, D]
  - until: day 2
  - [B, inquiry, yes]
  - [C, inquiry, yes]
  - [E, inquiry, yes]
  - close
  - expect: {told: {E: [no status inquiry]}}
  - execute: C
  - until: day 3
  - [B, inquiry, yes]
  - [E, inquiry, yes]
  - [F, inquiry, yes]
  - close
  - expect: {told: {G: ["mafia 1, citizens 1, independents 1"]}}
  - until: day 4
  - [B, inquiry, yes]
  - [E, inquiry, yes]
  - [F, inquiry, yes]
  - until: day 5
  - refused: [B, inquiry, yes]
---
name: The host may allow none
ruleset: mafia
options: {status_inquiries: 0}
start: night 1
seats: {A: mafia}
extras: {citizen: 5}
steps:
  - [A, kill, B]
  - until: day 2
  - refused: [C, inquiry, yes]
