name: Traitors know each other and share one kill
ruleset: masquerade
start: night 1
seats: {A: recruit, B: crewmember, C: crewmember, D: crewmember, E: crewmember, T: recruit}
steps:
  - [A, kill, B]
  - [T, kill, B]
  - refused: [A, kill, T]
  - until: day 2
  - expect: {dead: [B], told: {A: "T’s role: Recruit"}, not_told: {C: "’s role"}}
---
name: Traitors win at parity
ruleset: masquerade
start: night 1
seats:
  A: recruit
  U: recruit
  B: crewmember
  C: crewmember
  D: crewmember
  E: crewmember
  T: recruit
steps:
  - [A, kill, B]
  - until: day 2
  - expect: {winners: [A, U, T]}
