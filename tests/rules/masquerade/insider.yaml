name: The Insider is given a suspect and a decoy, in seat order
ruleset: masquerade
seats: {A: insider, B: crewmember, C: crewmember, D: crewmember, E: crewmember, T: recruit}
steps:
  - fix: [dossier, T]
  - fix: [dossier, B]
  - expect: {told: {A: At least one of B and T is not Crew}, not_told: {B: At least one}}
