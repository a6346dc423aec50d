name: Aléatoire
description: "Many cursed villagers, ghosts, and shamans whose totems mostly protect, kill or avenge."
ruleset: werewolf
weight: 5
min_players: 8
max_players: 24
options: {totems: aleatoire}
roles:
  8: [wolf, traitor, seer, shaman]
  9: [vengeful-ghost]
  10: [wolf]
  12: [hag, guardian-angel, amnesiac]
  14: [turncoat]
  15: [werecrow, augur]
  17: [wolf, hunter]
  18: [vengeful-ghost]
  20: [wolf-cub, time-lord]
  22: [sorcerer]
secondary:
  8: [cursed-villager(2)]
  10: [gunner]
  13: [assassin]
  15: [mayor]
  22: [assassin]
