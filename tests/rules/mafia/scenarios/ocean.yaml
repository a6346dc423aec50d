name: On two nights he brings a citizen into his circle
ruleset: mafia
start: night 1
seats: {A: ocean, B: mafia}
extras: {citizen: 4}
steps:
  - [A, use, C]
  - until: night 2
  - [A, use, D]
  - until: night 3
  - expect: {groups: {circle: [A, C, D]}, speaks: {C: [circle]}}
  - refused: [A, use, E]
---
name: Picking Zodiac puts him out, and earlier members stay
ruleset: mafia
start: night 1
seats: {A: ocean, B: mafia, C: zodiac}
extras: {citizen: 4}
steps:
  - [A, use, D]
  - until: night 2
  - [A, use, C]
  - until: day 3
  - expect: {dead: [A]}
