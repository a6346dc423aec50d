name: Lycan
description: "Hunters against a pack that grows whenever it bites a lycan."
ruleset: werewolf
weight: 5
min_players: 7
max_players: 24
roles:
  7: [wolf, seer, hunter, lycan]
  8: [wolf]
  9: [clone]
  10: [wolf-shaman, hunter]
  11: [bodyguard]
  12: [lycan]
  15: [tough-wolf, hunter]
  17: [lycan]
  19: [seer]
  20: [lycan]
  22: [wolf-shaman, hunter]
secondary:
  7: [cursed-villager]
  11: [mayor]
  12: [cursed-villager]
  17: ["#Guns"]
