name: A sharpshooter's one bullet kills
ruleset: werewolf
start: day 1
seats: {A: wolf, B: [villager, sharpshooter]}
extras: {villager: 7}
steps:
  - [B, shoot, C]
  - refused: [B, shoot, A]
  - expect: {dead: [C]}
