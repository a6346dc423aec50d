name: Valentines
description: "Every villager is a matchmaker, and one chain of lovers can win alone."
ruleset: werewolf
weight: 0
min_players: 8
max_players: 24
default: matchmaker
options: {night_seconds: 150, lovers_win: true}
roles:
  8: [wolf(2)]
  12: [monster]
  13: [wolf]
  17: [wolf]
  18: [mad-scientist]
  21: [wolf]
  24: [wolf]
