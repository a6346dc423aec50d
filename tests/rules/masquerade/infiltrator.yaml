name: The Infiltrator looks innocent to every investigator
ruleset: masquerade
start: night 1
seats:
  A: infiltrator
  I: inspector
  S: empath
  B: crewmember
  C: crewmember
  D: crewmember
  E: crewmember
  T: recruit
steps:
  - [I, use, A]
  - [S, use, A]
  - until: day 2
  - expect: {told: {I: A is Crew, S: A is not able to kill}, groups: {traitors: [A, T]}}
