name: A sedative blocks once
ruleset: masquerade
start: night 1
seats:
  A: scavenger
  M: mercenary
  B: crewmember
  C: crewmember
  D: crewmember
  E: crewmember
  T: recruit
steps:
  - fix: [open-cache, sedative]
  - [A, sedate, M]
  - [M, use, B]
  - until: night 2
  - expect: {dead: [], prompts: {A: []}}
---
name: Armour stops an attack
ruleset: masquerade
start: night 1
seats: {A: scavenger, B: crewmember, C: crewmember, D: crewmember, E: crewmember, T: recruit}
steps:
  - fix: [open-cache, armour]
  - [T, kill, A]
  - until: day 2
  - expect: {dead: [], told: {A: holds armour}}
