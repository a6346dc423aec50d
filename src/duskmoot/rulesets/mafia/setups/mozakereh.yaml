name: Mozakereh
description: The mafia may talk a citizen into changing sides.
ruleset: mafia
min_players: 10
max_players: 20
default: citizen
options: {threshold: table, doctor_targets: 2, doctor_self_saves: 2, sniper_bullets: 1}
roles:
  10: [godfather, negotiator, mafia, doctor, detective, sniper, reporter, armored]
  12: [mafia]
  15: [mafia]
  18: [mafia]
