name: The Warp Disciple is out of reach for one night
ruleset: masquerade
start: night 1
seats: {A: warp-disciple, B: crewmember, C: crewmember, D: crewmember, E: crewmember, T: recruit}
steps:
  - [A, use]
  - [T, kill, A]
  - until: night 2
  - expect: {dead: [], prompts: {A: []}}
  - [T, kill, A]
  - until: day 3
  - expect: {dead: [A]}
