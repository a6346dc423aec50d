name: A given gun fires once
ruleset: masquerade
start: night 1
seats: {A: arms-dealer, B: crewmember, C: crewmember, D: crewmember, E: crewmember, T: recruit}
steps:
  - [A, use, B]
  - until: night 2
  - expect: {told: {B: left you a gun}}
  - [B, fire, C]
  - until: night 3
  - expect: {dead: [C], prompts: {B: []}}
