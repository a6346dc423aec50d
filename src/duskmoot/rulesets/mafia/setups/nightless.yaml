name: Nightless
description: A large mafia that cannot kill and must win by the vote.
ruleset: mafia
min_players: 5
max_players: 35
default: citizen
suits:
  venues: [phones, narrated, online, forum]
  minutes: {5: 9, 12: 49, 20: 89}
options: {day: plurality, night_kill: false}
roles:
  5: [mafia]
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
