name: The Pickpocket blocks a player and takes their gun
ruleset: masquerade
start: night 1
seats:
  A: pickpocket
  G: arms-dealer
  B: crewmember
  C: crewmember
  D: crewmember
  E: crewmember
  T: recruit
steps:
  - [G, use, B]
  - until: night 2
  - [B, fire, C]
  - [A, use, B]
  - until: night 3
  - expect: {dead: [], prompts: {B: []}, told: {B: gun has been stolen}}
---
name: The shared kill cannot be blocked
ruleset: masquerade
start: night 1
seats: {A: pickpocket, B: crewmember, C: crewmember, D: crewmember, E: crewmember, T: recruit}
steps:
  - [A, use, T]
  - [T, kill, B]
  - until: day 2
  - expect: {dead: [B]}
