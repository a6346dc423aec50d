name: The vest stops one attack, and surviving is an honour
ruleset: masquerade
start: night 1
seats: {A: survivalist, B: crewmember, C: crewmember, D: crewmember, E: crewmember, T: recruit}
steps:
  - [T, kill, A]
  - until: day 2
  - execute: T
  - expect: {dead: [T], honours: [A]}
---
name: The vest does not stop the vote, and a dead Survivalist wins without honour
ruleset: masquerade
seats: {A: survivalist, B: crewmember, C: crewmember, D: crewmember, E: crewmember, T: recruit}
steps:
  - execute: A
  - until: day 2
  - execute: T
  - expect: {winners: [A, B, C, D, E], honours: []}
