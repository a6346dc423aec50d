name: The Crew win once Traitors and Parasites are both gone
ruleset: masquerade
seats:
  A: crewmember
  P: infected
  B: crewmember
  C: crewmember
  D: crewmember
  E: crewmember
  T: recruit
steps:
  - execute: T
  - expect: {winners: null}
  - until: day 2
  - execute: P
  - expect: {winners: [A, B, C, D, E]}
---
name: A tied vote removes nobody
ruleset: masquerade
seats: {A: crewmember, B: crewmember, C: crewmember, D: crewmember, E: crewmember, T: recruit}
steps:
  - [A, vote, T]
  - [T, vote, A]
  - until: night 1
  - expect: {dead: [], prompts: {A: []}}
