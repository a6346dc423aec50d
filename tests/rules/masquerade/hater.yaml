name: The Hater is honoured when the rival is voted out
ruleset: masquerade
seats: {A: hater, B: crewmember, C: crewmember, D: crewmember, E: crewmember, T: recruit}
steps:
  - fix: [grudge, T]
  - execute: T
  - expect: {honours: [A], told: {A: Your rival is T}}
---
name: A murdered rival does not count
ruleset: masquerade
start: night 1
seats: {A: hater, B: crewmember, C: crewmember, D: crewmember, E: crewmember, T: recruit}
steps:
  - fix: [grudge, B]
  - [T, kill, B]
  - until: day 2
  - execute: T
  - expect: {honours: [], winners: [A, B, C, D, E]}
