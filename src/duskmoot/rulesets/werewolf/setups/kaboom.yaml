name: Kaboom
description: "Mad scientists and shifting seats turn one death into many."
ruleset: werewolf
weight: 0
min_players: 6
max_players: 24
eligible: {blessed-villager: "role:wolf", oracle: "role:wolf"}
apart: [[blessed-villager, oracle]]
roles:
  6: [wolf, crazed-shaman, mad-scientist, insomniac, vengeful-ghost]
  7: [master-of-teleportation]
  8: [wolf]
  10: [mad-scientist]
  11: [crazed-shaman]
  13: [wolf]
  14: [detective]
  15: [vengeful-ghost]
  16: [mad-scientist]
  17: [wolf-gunner]
  19: [priest]
  20: [master-of-teleportation]
  21: [wolf]
  22: [mad-scientist]
  23: [vengeful-ghost]
secondary:
  6: [blessed-villager]
  10: [oracle]
