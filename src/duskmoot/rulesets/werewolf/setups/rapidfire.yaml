name: Rapid fire
description: "Short days and many chains of deaths."
ruleset: werewolf
weight: 0
min_players: 6
max_players: 24
suits:
  venues: [online]
  minutes: {6: 9, 13: 15, 20: 18}
options:
  day_seconds: 480
  short_day_seconds: 240
  all_dead_win: true
roles:
  6: [wolf, seer, mad-scientist]
  8: [wolf-cub, hunter]
  10: [traitor, matchmaker, time-lord]
  12: [wolf, vengeful-ghost]
  15: [wolf-cub, augur, amnesiac]
  18: [wolf, hunter, mad-scientist, time-lord]
  22: [wolf, matchmaker, vengeful-ghost]
secondary:
  6: [cursed-villager]
  8: [assassin]
  10: [sharpshooter]
  15: [assassin]
  18: [cursed-villager]
