name: A breach ignores protection, once
ruleset: masquerade
start: night 1
seats:
  A: marauder
  M: medic
  S: survivalist
  B: crewmember
  C: crewmember
  D: crewmember
  E: crewmember
  T: recruit
steps:
  - [M, use, S]
  - [A, breach]
  - [T, kill, S]
  - until: night 2
  - [M, use, B]
  - [T, kill, B]
  - refused: [A, breach]
  - until: day 3
  - expect: {dead: [S]}
