name: Members learn names but not roles, and share a night chat
ruleset: mafia
start: night 1
seats: {A: freemason, B: doctor, C: mafia}
extras: {citizen: 4}
steps:
  - [A, use, B]
  - until: night 2
  - [A, use, D]
  - until: night 3
  - expect:
      groups: {lodge: [A, B, D]}
      told: {D: ["In the lodge: A, B, and D"]}
      not_told: {D: ["B’s role"]}
      speaks: {B: [lodge], E: []}
---
name: Inviting Zodiac is fatal, and he learns nothing
ruleset: mafia
start: night 1
seats: {A: freemason, B: zodiac, C: mafia}
extras: {citizen: 5}
steps:
  - [A, use, D]
  - until: night 2
  - [A, use, B]
  - until: day 3
  - expect: {dead: [A, D], not_told: {B: [lodge]}}
---
name: The lodge survives the Freemason
ruleset: mafia
start: night 1
seats: {A: freemason, B: mafia}
extras: {citizen: 6}
steps:
  - [A, use, C]
  - until: night 2
  - [A, use, D]
  - [B, kill, A]
  - until: night 3
  - expect: {dead: [A], groups: {lodge: [C, D]}}
