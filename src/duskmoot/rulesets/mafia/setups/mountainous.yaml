name: Mountainous
description: No powers at all, only talk and votes.
ruleset: mafia
min_players: 5
max_players: 35
default: citizen
suits:
  venues: [phones, narrated, online, forum]
  minutes: {5: 8, 12: 26, 20: 49}
options: {day: plurality}
roles:
  5: [mafia]
  10: [mafia]
  15: [mafia]
  20: [mafia]
  25: [mafia]
  30: [mafia]
  35: [mafia]
