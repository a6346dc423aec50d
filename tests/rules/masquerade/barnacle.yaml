name: The Barnacle infects one of those it has latched on to
ruleset: masquerade
start: night 1
seats: {A: barnacle, B: crewmember, C: crewmember, D: crewmember, E: crewmember, T: recruit}
steps:
  - [A, latch, C]
  - until: night 2
  - refused: [A, latch, C]
  - [A, latch, D]
  - until: day 3
  - fix: [burst, D]
  - execute: A
  - expect: {roles: {C: crewmember, D: infected}}
