name: The holder has no power for a day and a night
ruleset: werewolf
seats: {A: [wolf, gunner], B: shaman}
extras: {villager: 5}
steps:
  - fix: [totem, B, silence]
  - fix: [totem, B, influence]
  - [B, give, A]
  - until: day 1
  - refused: [A, shoot, C]
  - until: night 2
  - refused: [A, kill, C]
  - [B, give, C]
  - until: night 3
  - [A, kill, C]
