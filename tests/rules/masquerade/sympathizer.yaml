name: The Sympathizer never wakes with the Traitors, but counts and wins with them
ruleset: masquerade
start: night 1
seats:
  A: sympathizer
  U: recruit
  B: crewmember
  C: crewmember
  D: crewmember
  E: crewmember
  T: recruit
steps:
  - expect: {prompts: {A: []}, groups: {traitors: [U, T]}, not_told: {A: "’s role", T: "A’s role"}}
  - [T, kill, B]
  - until: day 2
  - expect: {winners: [A, U, T]}
