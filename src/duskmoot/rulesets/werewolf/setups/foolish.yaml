name: Foolish
description: "A fool wins by being voted out, so think before you vote."
ruleset: werewolf
weight: 5
min_players: 8
max_players: 24
roles:
  8: [wolf, traitor, oracle, harlot, fool]
  9: [hunter]
  10: [wolf]
  11: [shaman, clone]
  12: [wolf-cub]
  15: [sorcerer, augur]
  17: [wolf, harlot]
  20: [bodyguard]
  21: [traitor]
  24: [wolf]
secondary:
  8: [cursed-villager]
  12: ["#Guns"]
  15: [mayor]
  22: ["#Guns"]
