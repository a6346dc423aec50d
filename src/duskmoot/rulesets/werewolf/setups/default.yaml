name: Default
description: "The usual game, which gains a role with almost every player."
ruleset: werewolf
weight: 40
min_players: 6
max_players: 24
roles:
  6: [wolf, seer]
  7: [cultist, shaman]
  8: [harlot, traitor, -cultist]
  9: [crazed-shaman]
  10: [wolf]
  11: [matchmaker]
  12: [-wolf, werecrow]
  13: [detective]
  14: [tough-wolf]
  15: [hunter]
  16: [monster]
  18: [bodyguard]
  20: [sorcerer, augur]
  21: [wolf, wolf-cub]
  23: [amnesiac]
  24: [hag]
secondary:
  6: [cursed-villager]
  20: [cursed-villager]
  21: ["#Guns"]
  23: [mayor]
