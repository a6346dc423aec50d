name: Standard
description: The author’s cast of twenty, scaled from 12 to 26 players.
ruleset: nightmare
min_players: 12
max_players: 26
default: townsman
roles:
  12:
    [king, musketeer, inquisitor, holy-father, white-mage, townsman, leshy, rusalka, vampire,
     warlock, necromancer, maniac]
  13: [vodyanoy]
  14: [jester]
  15: [townsman]
  16: [fairy]
  17: [witch]
  18: [chort]
  19: [townsman]
  20: [joker]
  21: [seer]
  22: [liberator]
  23: [analyst]
  24: [necromancer]
  25: [townsman]
  26: [townsman]
