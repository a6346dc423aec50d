name: White Flag, tuned
description: One mafia fewer at 10 and at 15 players, for a more even game.
ruleset: mafia
weight: null
min_players: 8
max_players: 35
default: citizen
suits:
  venues: [phones, narrated, online, forum]
  minutes: {8: 12, 14: 27, 20: 45}
options: {day: plurality, citizens_win_at: 1}
roles:
  8: [mafia(2)]
  11: [mafia]
  16: [mafia]
  20: [mafia]
  25: [mafia]
  30: [mafia]
  35: [mafia]
