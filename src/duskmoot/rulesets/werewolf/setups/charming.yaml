name: Charming
description: "A piper tries to charm the whole village before either team can win."
ruleset: werewolf
weight: 5
min_players: 6
max_players: 24
sets:
  Guns: {pool: true, gunner: 8, sharpshooter: 2}
roles:
  6: [wolf, seer, piper]
  8: [traitor, harlot]
  10: [werekitten, shaman]
  11: [vengeful-ghost]
  12: [warlock, detective]
  14: [bodyguard]
  16: [wolf]
  18: [bodyguard]
  19: [sorcerer]
  22: [wolf, shaman]
secondary:
  6: [cursed-villager]
  10: ["#Guns"]
  14: [mayor]
  16: [assassin]
  24: ["#Guns"]
