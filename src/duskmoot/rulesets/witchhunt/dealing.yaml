min_players: 7
max_players: 35
standard: standard
listing: {rank: 5}
suits:
  venues: [phones, narrated, online, forum]
  minutes: {7: 21, 13: 42, 20: 89}
assignable: side:village and not Holy

# What each role needs. A host may swap roles as long as all of these hold.
legal:
  needs-priest: count(role:acolyte or role:fanatic) = 0 or count(role:priest) > 0
  needs-mentors: count(role:apprentice) = 0 or count(role:judge or role:gravedigger) = 2
  needs-masters: count(role:henchman) = 0 or count(role:inquisitor or role:oracle) = 2
  needs-king: count(Court) = 0 or count(role:king) > 0
  needs-crowd: count(role:king) = 0 or players >= 26
  needs-lovers: count(role:cupid) = 0 or count(assignment:lover) > 0
  needs-spies: count(role:conspirator) = 0 or count(assignment:spy) > 0
  one-pair: count(assignment:lover) = 0 or count(assignment:lover) = 2
