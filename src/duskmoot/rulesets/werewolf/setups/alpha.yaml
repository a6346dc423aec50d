name: Alpha
description: "An alpha wolf and lycans: whoever was a villager yesterday may be a wolf today."
ruleset: werewolf
weight: 5
min_players: 10
max_players: 24
roles:
  10: [alpha-wolf, traitor, oracle, harlot, doctor, amnesiac, lycan(2)]
  12: [werecrow, guardian-angel]
  13: [vigilante]
  14: [wolf]
  16: [crazed-shaman, matchmaker]
  17: [augur]
  18: [wolf]
  20: [clone, lycan]
  21: [vengeful-ghost]
  22: [wolf]
  24: [wolf, guardian-angel]
secondary:
  10: [cursed-villager]
  13: [mayor, cursed-villager]
  19: [assassin]
  22: [cursed-villager]
