name: The Subverter converts in place of the kill, once at a small table
ruleset: masquerade
start: night 1
seats:
  A: subverter
  F: vip
  G: crewmember
  B: crewmember
  C: crewmember
  D: crewmember
  E: crewmember
  T: recruit
steps:
  - [A, subvert, F]
  - [T, kill, C]
  - until: night 2
  - expect: {dead: [], roles: {F: recruit}, groups: {traitors: [A, F, T]}, prompts: {A: [kill]}}
---
name: With thirteen players there are two chips
ruleset: masquerade
start: night 1
seats:
  A: subverter
  F: vip
  G: vip
  H: vip
  I: vip
  J: vip
  K: vip
  L: vip
  B: crewmember
  C: crewmember
  D: crewmember
  E: crewmember
  T: recruit
steps:
  - [A, subvert, B]
  - until: night 2
  - [A, subvert, C]
  - until: night 3
  - expect: {groups: {traitors: [A, B, C, T]}, prompts: {A: [kill]}}
