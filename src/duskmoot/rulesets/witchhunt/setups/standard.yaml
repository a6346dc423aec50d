name: Standard
description: Every player gets a role of their own and, apart from it, an assignment.
ruleset: witchhunt
min_players: 7
max_players: 35

roles:
  7: [priest, judge, gambler, survivalist, gravedigger, apprentice, dirty-old-bastard]
  8: [fanatic]
  9: [oracle]
  10: [hunter]
  11: [martyr]
  12: [leeroy]
  13: [acolyte]
  14: [inquisitor]
  15: [recluse]
  16: [henchman]
  17: [bishop]
  18: [thief]
  19: [twilight-pagan]
  20: [vigilante]
  21: [cupid]
  22: [benevolent-old-dame]
  23: [wizard]
  24: [nun]
  25: [peeping-tom]
  26: [king]
  27: [queen]
  28: [duke]
  29: [pauper]
  30: [emissary]
  31: [nurse]
  32: [assassin]
  33: [detective]
  34: [undertaker]
  35: [conspirator]

# Holy roles go to Holy Villagers, and whoever is left is a plain Villager.
assignments:
  7: [witch(2)]
  9: [witch]
  14: [junior, spy]
  17: [junior, spy]
  20: [witch]
  21: [lover(2)]
  23: [junior, spy]
  31: [witch]
  34: [junior, spy]
