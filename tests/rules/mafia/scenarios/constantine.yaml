name: He brings a player back in the morning, with the uses they had left
ruleset: mafia
start: night 1
seats: {A: constantine, B: leon, C: godfather}
extras: {citizen: 4}
steps:
  - refused: [A, use, B]
  - [B, use, C]
  - until: day 2
  - execute: B
  - [A, use, B]
  - until: day 3
  - expect: {dead: [], told: {D: [Day 3, B is back]}, uses: {B: {snipe: 1}, A: {bring-back: 0}}}
---
name: He cannot bring back a revealed or a removed player
ruleset: mafia
start: day 1
seats: {A: constantine, B: cowboy, C: mafia}
extras: {citizen: 6}
steps:
  - [B, use, D]
  - remove: E
  - until: night 1
  - expect: {choices: {A: {bring-back: [D]}}}
---
name: The return counts in the morning's win check, even if he is shot
ruleset: mafia
start: day 1
seats: {A: constantine, B: mafia}
extras: {citizen: 2}
steps:
  - execute: C
  - [A, use, C]
  - [B, kill, A]
  - until: day 2
  - expect: {alive: [B, C, D], winners: null}
