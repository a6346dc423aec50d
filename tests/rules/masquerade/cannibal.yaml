name: The Cannibal takes a dead player's identity and side
ruleset: masquerade
seats:
  A: cannibal
  U: assassin
  B: crewmember
  C: crewmember
  D: crewmember
  E: crewmember
  T: recruit
steps:
  - execute: U
  - until: night 1
  - refused: [A, use, B]
  - [A, use, U]
  - until: day 2
  - expect: {roles: {A: assassin}, groups: {traitors: [A, T]}}
