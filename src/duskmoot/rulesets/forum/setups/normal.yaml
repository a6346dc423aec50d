name: Normal
description: Goons against a Cop, a Doctor and a few more. A plain cast to customize.
ruleset: forum
min_players: 7
max_players: 21
roles:
  7: [goon(2), cop, doctor]
  9: ["-goon", mafia roleblocker]
  11: [tracker]
  12: [goon, vigilante]
  15: [mason(2)]
  16: [godfather]
  19: [jailkeeper]
  20: [mafia rolecop]
