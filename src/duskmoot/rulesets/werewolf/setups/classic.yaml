name: Classic
description: "The oldest roles only, and no abstaining."
ruleset: werewolf
weight: 0
min_players: 6
max_players: 21
options: {abstain: "off"}
roles:
  6: [wolf, seer]
  8: [traitor, harlot, village-drunk]
  10: [wolf]
  12: [werecrow, detective]
  15: [wolf]
  17: [bodyguard]
  20: [wolf]
secondary:
  6: [cursed-villager]
  10: [gunner]
  18: [cursed-villager]
