name: Standard
description: Six Citizens and a Sheriff against two Mafia and a Don, by tournament rules.
ruleset: sport
min_players: 10
max_players: 10
roles:
  10: [sheriff, don, mafia(2)]
