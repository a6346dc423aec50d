name: The Secretary covers the client once, and is honoured if they live
ruleset: masquerade
start: night 1
seats: {A: secretary, B: crewmember, C: crewmember, D: crewmember, E: crewmember, T: recruit}
steps:
  - fix: [appointment, B]
  - refused: [A, cover, C]
  - [A, cover, B]
  - [T, kill, B]
  - until: day 2
  - execute: T
  - expect: {dead: [T], honours: [A], told: {A: Your client is B}}
---
name: A dead client brings no honour
ruleset: masquerade
start: night 1
seats: {A: secretary, B: crewmember, C: crewmember, D: crewmember, E: crewmember, T: recruit}
steps:
  - fix: [appointment, B]
  - [T, kill, B]
  - until: day 2
  - execute: T
  - expect: {honours: [], winners: [A, B, C, D, E]}
