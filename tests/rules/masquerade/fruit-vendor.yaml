name: The receiver is told of the fruit, but not of the giver
ruleset: masquerade
start: night 1
seats: {A: fruit-vendor, B: crewmember, C: crewmember, D: crewmember, E: crewmember, T: recruit}
steps:
  - [A, use, B]
  - until: day 2
  - expect: {told: {B: left you fruit}, not_told: {B: A chooses, C: left you}}
