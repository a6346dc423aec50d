name: The Cryojunkie survives one attack and loses the vote
ruleset: masquerade
start: night 1
seats: {A: cryojunkie, B: crewmember, C: crewmember, D: crewmember, E: crewmember, T: recruit}
steps:
  - [T, kill, A]
  - until: day 2
  - expect: {dead: []}
  - refused: [A, vote, T]
  - until: night 2
  - [T, kill, A]
  - until: day 3
  - expect: {dead: [A]}
