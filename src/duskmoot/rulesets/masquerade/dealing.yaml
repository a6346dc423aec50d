standard: traitors
listing: {rank: 6}
suits:
  venues: [phones, online, forum]
  minutes: {6: 10, 13: 30, 20: 49}
default: crewmember
secret_cast: true

sets:
  AllCrew: {side: crew}
  AllTraitors: {side: traitor}
  AllParasites: {side: parasite}
  Traitors: [assassin, infiltrator, marauder]
  PowerTraitors: {subverter: 3, demolitionist: 2}
  SemiTraitor: [sleeper-agent, sympathizer]
  Oracles: {where: Oracle}
  Firmsafes: [vip, fruit-vendor]
  Softsafes: {parent: Firmsafes, survivalist: 1, avenger: 1, secretary: 1}
  Guards: [medic, sacrifice]
  Gunners: {mercenary: 2, vigilante: 2, arms-dealer: 1}
  Mischief: [vandal, hater, pickpocket, rebel]
  Passengers:
    crewmember: 12
    cryojunkie: 1
    martyr: 1
    phantom: 1
    stalker: 1
    warp-disciple: 1

guidelines:
  Traitors:
    if: Operative
    players: [6, 35]
    counts:
      - {of: Operative, at_least: {6: 2, 13: 3, 19: 4, 25: 5, 31: 6}}
      - {of: High Strength, at_most: {6: 0, 20: 1}}

ephemeral:
  # The old Veteran became the Mercenary, and the old Mercenary was somebody else.
  renamed: {ESVeteran: mercenary, ESMercenary: scavenger}
  plain: {crew: crewmember, traitor: recruit, parasite: infected}
