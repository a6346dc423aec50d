name: The Assassin sedates once, beside the kill
ruleset: masquerade
start: night 1
seats:
  A: assassin
  M: medic
  B: crewmember
  C: crewmember
  D: crewmember
  E: crewmember
  T: recruit
steps:
  - [M, use, B]
  - [A, sedate, M]
  - [A, kill, B]
  - until: night 2
  - expect: {dead: [B], prompts: {A: [kill]}}
