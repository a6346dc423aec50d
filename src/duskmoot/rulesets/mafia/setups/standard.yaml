name: Standard
description: The Iranian table game, with speaking turns, a trial and seven roles.
ruleset: mafia
min_players: 5
max_players: 20
default: citizen
roles:
  5: [mafia, doctor, detective]
  6: [godfather]
  8: [sniper]
  9: [dr-lecter]
  12: [mafia]
  15: [mafia]
  18: [mafia]
