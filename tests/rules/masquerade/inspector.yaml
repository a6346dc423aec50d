name: The Inspector tells Crew from both enemies
ruleset: masquerade
start: night 1
seats:
  A: inspector
  P: leapleech
  B: crewmember
  C: crewmember
  D: crewmember
  E: crewmember
  T: recruit
steps:
  - [A, use, B]
  - until: night 2
  - [A, use, P]
  - until: night 3
  - [A, use, T]
  - until: day 4
  - expect: {told: {A: [B is Crew, P is not Crew, T is not Crew]}}
