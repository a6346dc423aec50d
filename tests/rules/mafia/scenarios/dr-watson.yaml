name: He stops Leon's shot at a mafia member, and saves himself once
ruleset: mafia
start: night 1
seats: {A: dr-watson, B: leon, C: mafia}
extras: {citizen: 4}
steps:
  - [A, use, C]
  - [B, use, C]
  - until: night 2
  - [A, use, A]
  - [C, kill, A]
  - until: night 3
  - expect: {dead: []}
  - refused: [A, use, A]
---
name: His save leaves a vest intact
ruleset: mafia
start: night 1
seats: {A: dr-watson, B: leon, C: mafia}
extras: {citizen: 4}
steps:
  - [A, use, B]
  - [C, kill, B]
  - until: night 2
  - [C, kill, B]
  - until: day 3
  - expect: {dead: []}
