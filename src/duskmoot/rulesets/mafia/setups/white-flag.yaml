name: White Flag
description: No powers, and the mafia lose once they are down to one.
ruleset: mafia
min_players: 8
max_players: 35
default: citizen
suits:
  venues: [phones, narrated, online, forum]
  minutes: {8: 12, 14: 27, 20: 45}
options: {day: plurality, citizens_win_at: 1}
roles:
  8: [mafia(2)]
  10: [mafia]
  15: [mafia]
  20: [mafia]
  25: [mafia]
  30: [mafia]
  35: [mafia]
