name: The last to vote against the Martyr dies that night
ruleset: masquerade
seats: {A: martyr, B: crewmember, C: crewmember, D: crewmember, E: crewmember, T: recruit}
steps:
  - [C, vote, A]
  - [B, vote, A]
  - until: night 1
  - expect: {dead: [A]}
  - until: day 2
  - expect: {deaths: [A, B]}
---
name: A Martyr killed at night takes nobody along
ruleset: masquerade
seats: {A: martyr, B: crewmember, C: crewmember, D: crewmember, E: crewmember, T: recruit}
steps:
  - [B, vote, A]
  - [A, vote, B]
  - until: night 1
  - [T, kill, A]
  - until: day 3
  - expect: {deaths: [A]}
