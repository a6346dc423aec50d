name: The Empath senses who can kill, Crew or not
ruleset: masquerade
start: night 1
seats:
  A: empath
  M: mercenary
  B: crewmember
  C: crewmember
  D: crewmember
  E: crewmember
  T: recruit
steps:
  - [A, use, M]
  - until: night 2
  - [A, use, B]
  - until: night 3
  - [A, use, T]
  - until: day 4
  - expect: {told: {A: [M is able to kill, B is not able to kill, T is able to kill]}}
