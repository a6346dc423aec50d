name: Mozakereh, tuned
description: No Sniper and no Armored at 10 to 13 players.
ruleset: mafia
weight: null
min_players: 10
max_players: 20
default: citizen
options: {threshold: table, doctor_targets: 2, doctor_self_saves: 2, sniper_bullets: 1}
roles:
  10: [godfather, negotiator, mafia, doctor, detective, reporter]
  12: [mafia]
  14: [armored, sniper]
  15: [mafia]
  18: [mafia]
