name: The dead Phantom whispers once a day
ruleset: masquerade
start: night 1
seats: {A: phantom, B: crewmember, C: crewmember, D: crewmember, E: crewmember, T: recruit}
steps:
  - [T, kill, A]
  - until: day 2
  - [A, whisper, T, beware]
  - expect: {told: {B: "A ghost whispers: beware of T"}}
  - refused: [A, whisper, B, trust]
---
name: The living Phantom cannot
ruleset: masquerade
seats: {A: phantom, B: crewmember, C: crewmember, D: crewmember, E: crewmember, T: recruit}
steps:
  - refused: [A, whisper, T, beware]
