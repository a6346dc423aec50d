name: Parasites win on a majority, not at parity
ruleset: masquerade
seats:
  A: infected
  P: infected
  Q: infected
  R: infected
  S: infected
  B: crewmember
  C: crewmember
  D: crewmember
  E: crewmember
  T: recruit
steps:
  - expect: {winners: null}
  - execute: B
  - expect: {winners: [A, P, Q, R, S]}
---
name: The Infected infect nobody
ruleset: masquerade
seats: {A: infected, B: crewmember, C: crewmember, D: crewmember, E: crewmember, T: recruit}
steps:
  - execute: A
  - expect: {holds: {B: "count(side:parasite) = 0"}}
