name: Custom
description: A plain start for your own list of roles, in which almost anybody may hold a secondary role.
ruleset: werewolf
weight: 0
min_players: 6
max_players: 35
eligible:
  assassin: anyone
  cursed-villager: not Innocent
  gunner: not Innocent
  mayor: anyone
  sharpshooter: not Innocent
roles:
  6: [wolf, seer]
  9: [wolf]
  14: [wolf]
  19: [wolf]
  24: [wolf]
  29: [wolf]
  34: [wolf]
