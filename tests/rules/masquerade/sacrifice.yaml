name: The Sacrifice dies in the sheltered player's place
ruleset: masquerade
start: night 1
seats: {A: sacrifice, B: crewmember, C: crewmember, D: crewmember, E: crewmember, T: recruit}
steps:
  - [A, use, B]
  - [T, kill, B]
  - until: day 2
  - expect: {dead: [A]}
---
name: Sheltering somebody who is not attacked costs nothing
ruleset: masquerade
start: night 1
seats: {A: sacrifice, B: crewmember, C: crewmember, D: crewmember, E: crewmember, T: recruit}
steps:
  - [A, use, B]
  - [T, kill, C]
  - until: day 2
  - expect: {dead: [C]}
