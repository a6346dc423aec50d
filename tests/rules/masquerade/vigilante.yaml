name: The Vigilante's shot works on a killer
ruleset: masquerade
start: night 1
seats: {A: vigilante, B: crewmember, C: crewmember, D: crewmember, E: crewmember, T: recruit}
steps:
  - [T, kill, B]
  - until: night 2
  - [A, use, T]
  - until: day 3
  - expect: {deaths: [B, T]}
---
name: It fails on a Traitor who has not killed yet
ruleset: masquerade
start: night 1
seats: {A: vigilante, B: crewmember, C: crewmember, D: crewmember, E: crewmember, T: recruit}
steps:
  - [A, use, T]
  - until: night 2
  - expect: {dead: [], prompts: {A: []}}
