name: The blast takes one voter along
ruleset: masquerade
seats: {A: demolitionist, B: crewmember, C: crewmember, D: crewmember, E: crewmember, T: recruit}
steps:
  - [B, vote, A]
  - until: night 1
  - expect: {deaths: [A, B]}
---
name: At night it takes the attacker, not yesterday's voters
ruleset: masquerade
seats:
  A: demolitionist
  M: mercenary
  B: crewmember
  C: crewmember
  D: crewmember
  E: crewmember
  T: recruit
steps:
  - [B, vote, A]
  - [A, vote, B]
  - until: night 1
  - [M, use, A]
  - until: day 2
  - expect: {dead: [A, M]}
