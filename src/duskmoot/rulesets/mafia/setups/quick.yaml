name: Quick
description: A night start and plain days, with a Doctor and a Detective.
ruleset: mafia
min_players: 5
max_players: 35
default: citizen
suits:
  venues: [phones, narrated, online, forum]
  minutes: {5: 8, 12: 25, 20: 47}
options: {day: plurality, first_phase: night}
roles:
  5: [mafia, doctor, detective]
  6: [mafia]
  9: [mafia]
  12: [mafia]
  15: [mafia]
  18: [mafia]
  21: [mafia]
  24: [mafia]
  27: [mafia]
  30: [mafia]
  33: [mafia]
