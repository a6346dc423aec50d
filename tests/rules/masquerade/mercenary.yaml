name: The Mercenary has one shot
ruleset: masquerade
start: night 1
seats: {A: mercenary, B: crewmember, C: crewmember, D: crewmember, E: crewmember, T: recruit}
steps:
  - [A, use, B]
  - until: night 2
  - expect: {dead: [B], prompts: {A: []}}
