name: The VIP is confirmed as Crew, once
ruleset: masquerade
seats: {A: vip, B: crewmember, C: crewmember, D: crewmember, E: crewmember, T: recruit}
steps:
  - [A, use]
  - expect: {told: {B: "A’s side: Crew"}}
  - until: day 2
  - refused: [A, use]
