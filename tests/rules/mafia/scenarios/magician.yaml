name: He stops Zodiac's kill, but not two nights running
ruleset: mafia
start: night 2
seats: {A: magician, B: zodiac}
extras: {citizen: 4}
steps:
  - [A, use, B]
  - [B, use, C]
  - until: night 3
  - expect: {dead: [], told: {B: [blocked]}}
  - refused: [A, use, B]
---
name: The Matador's block comes before his
ruleset: mafia
start: night 1
seats: {A: magician, B: matador, C: doctor}
extras: {citizen: 5}
steps:
  - [A, use, C]
  - [B, use, A]
  - [C, use, D]
  - [A, kill, D]
  - until: day 2
  - expect: {dead: []}
