name: Zodiac
description: A lone killer between the two sides, with a bomb and guns by day.
ruleset: mafia
min_players: 10
max_players: 20
default: citizen
roles:
  10: [al-capone, magician, bomber, zodiac, doctor, detective, professional, bodyguard, gunslinger, ocean]
  15: [mafia(2)]
  18: [mafia]
