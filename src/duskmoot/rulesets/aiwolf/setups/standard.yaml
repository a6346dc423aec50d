name: Standard
description: The contest's villages of five, nine and thirteen. The sizes between have more Villagers.
ruleset: aiwolf
min_players: 5
max_players: 13
roles:
  5: [werewolf, possessed, seer]
  9: [werewolf, medium, bodyguard]
  13: [werewolf]
