name: The Burstworm infects the nearest living player
ruleset: masquerade
start: night 1
seats: {A: burstworm, B: crewmember, C: crewmember, D: crewmember, E: crewmember, T: recruit}
steps:
  - [T, kill, B]
  - until: day 2
  - execute: A
  - expect: {roles: {T: infected, C: crewmember}, groups: {traitors: []}, winners: null}
