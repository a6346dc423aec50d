name: He survives the first shot that the Doctor does not stop
ruleset: mafia
start: night 1
seats: {A: die-hard, B: mafia, C: doctor}
extras: {citizen: 3}
steps:
  - [B, kill, A]
  - [C, use, A]
  - until: night 2
  - [B, kill, A]
  - until: night 3
  - expect: {dead: []}
  - [B, kill, A]
  - until: day 4
  - expect: {dead: [A]}
---
name: Twice a game he orders a status inquiry, which counts that night's exits
setup: mafia/mafia-nights
start: night 1
seats: {A: die-hard, B: mafia}
extras: {citizen: 5}
steps:
  - [A, use]
  - [B, kill, C]
  - until: day 2
  - expect: {told: {D: [Day 2, "mafia 0, citizens 1"]}}
  - refused: [D, inquiry, yes]
  - until: night 2
  - [A, use]
  - until: night 3
  - refused: [A, use]
