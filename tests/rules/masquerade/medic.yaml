name: The Medic saves a player, but not twice running
ruleset: masquerade
start: night 1
seats: {A: medic, B: crewmember, C: crewmember, D: crewmember, E: crewmember, T: recruit}
steps:
  - [A, use, B]
  - [T, kill, B]
  - until: night 2
  - expect: {dead: []}
  - refused: [A, use, B]
