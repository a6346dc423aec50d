name: The Stalker is honoured when exactly one of three dies
ruleset: masquerade
start: night 1
seats: {A: stalker, B: crewmember, C: crewmember, D: crewmember, E: crewmember, T: recruit}
steps:
  - [A, use, B, C, T]
  - until: day 2
  - execute: T
  - expect: {honours: [A]}
---
name: Two deaths are too many
ruleset: masquerade
start: night 1
seats: {A: stalker, B: crewmember, C: crewmember, D: crewmember, E: crewmember, T: recruit}
steps:
  - [A, use, B, C, T]
  - [T, kill, B]
  - until: night 2
  - expect: {prompts: {A: []}}
  - until: day 3
  - execute: T
  - expect: {honours: []}
