name: He has two bullets
ruleset: mafia
start: night 1
seats: {A: leon, B: mafia, C: mafia, D: mafia}
extras: {citizen: 5}
steps:
  - [A, use, B]
  - until: night 2
  - [A, use, C]
  - until: night 3
  - expect: {dead: [B, C]}
  - refused: [A, use, D]
---
name: His vest stops the mafia's shot once
ruleset: mafia
start: night 1
seats: {A: leon, B: mafia}
extras: {citizen: 4}
steps:
  - [B, kill, A]
  - until: night 2
  - expect: {dead: []}
  - [B, kill, A]
  - until: day 3
  - expect: {dead: [A]}
---
name: Neither the vest nor Watson saves him from shooting a citizen
ruleset: mafia
start: night 1
seats: {A: leon, B: mafia, C: dr-watson}
extras: {citizen: 3}
steps:
  - [A, use, D]
  - [C, use, A]
  - until: day 2
  - expect: {dead: [A]}
