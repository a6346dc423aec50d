name: The Sleeper Agent wakes before the Crew can win
ruleset: masquerade
seats:
  A: sleeper-agent
  U: assassin
  B: crewmember
  C: crewmember
  D: crewmember
  E: crewmember
  T: recruit
steps:
  - execute: U
  - expect: {sides: {A: crew}}
  - until: day 2
  - execute: T
  - expect: {winners: null, roles: {A: recruit}, groups: {traitors: [A]}}
