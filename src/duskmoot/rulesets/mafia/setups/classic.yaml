name: Classic
description: A Godfather and his mafia against a Doctor and a Detective.
ruleset: mafia
min_players: 5
max_players: 20
default: citizen
roles:
  5: [mafia, doctor, detective]
  6: [godfather]
  9: [mafia]
  12: [mafia]
  15: [mafia]
  18: [mafia]
