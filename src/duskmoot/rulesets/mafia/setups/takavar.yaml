name: Takavar
description: A hostage each night, and a Commando who shoots back.
ruleset: mafia
min_players: 10
max_players: 20
default: citizen
options: {threshold: table}
roles:
  10: [godfather, nato, hostage-taker, doctor, detective, guard, commando, gunslinger]
  12: [mafia]
  15: [mafia]
  18: [mafia]
