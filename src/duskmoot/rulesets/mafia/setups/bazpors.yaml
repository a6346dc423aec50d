name: Bazpors
description: The Interrogator forces a trial, and the Researcher drags a suspect along.
ruleset: mafia
min_players: 10
max_players: 20
default: citizen
options: {threshold: table, tie: nobody, doctor_self_saves: 2, sniper_bullets: 1}
roles:
  10: [godfather, nato, swindler, doctor, detective, interrogator, researcher, invulnerable]
  12: [mafia, sniper]
  15: [mafia]
  18: [mafia]
