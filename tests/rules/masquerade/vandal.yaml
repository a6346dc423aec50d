name: The Vandal looks guilty and wins with the Crew
ruleset: masquerade
start: night 1
seats:
  A: vandal
  I: inspector
  B: crewmember
  C: crewmember
  D: crewmember
  E: crewmember
  T: recruit
steps:
  - [I, use, A]
  - until: day 2
  - execute: T
  - expect: {told: {I: A is not Crew}, winners: [A, I, B, C, D, E]}
