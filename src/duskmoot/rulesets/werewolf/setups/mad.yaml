name: Mad
description: "A mad scientist, and guns with one bullet each."
ruleset: werewolf
weight: 5
min_players: 7
max_players: 24
options: {one_bullet: true}
roles:
  7: [seer, mad-scientist, wolf, cultist]
  8: [traitor, -cultist, "#Guns"]
  10: [werecrow]
  12: [detective, cultist]
  14: [wolf, vengeful-ghost]
  15: [harlot]
  17: [wolf-cub, jester]
  18: [hunter]
  20: [wolf-gunner]
  21: [blessed-villager]
  22: [time-lord]
secondary:
  10: [cursed-villager]
  17: [assassin]
  22: [cursed-villager]
