name: The Leapleech infects somebody who once voted against it
ruleset: masquerade
seats: {A: leapleech, B: crewmember, C: crewmember, D: crewmember, E: crewmember, T: recruit}
steps:
  - [C, vote, A]
  - [C, vote, no-one]
  - until: night 1
  - [T, kill, A]
  - until: day 2
  - expect: {dead: [A], roles: {C: infected, T: recruit}}
