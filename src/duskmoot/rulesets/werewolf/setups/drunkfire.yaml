name: Drunk fire
description: "Guns everywhere, many of them in unsteady hands."
ruleset: werewolf
weight: 0
min_players: 8
max_players: 17
options:
  day_seconds: 480
  short_day_seconds: 240
  night_seconds: 60
  gunner_hit: 50
  gunner_lethal: 80
  gunner_explodes: 10
  wolf_gunner_hit: 100
  wolf_gunner_lethal: 100
  all_dead_win: true
roles:
  8: [wolf-gunner, traitor, seer, village-drunk(2)]
  10: [wolf-gunner, village-drunk]
  12: [hag, village-drunk, crazed-shaman]
  14: [wolf-gunner, seer]
  16: [traitor, village-drunk]
secondary:
  8: [cursed-villager, gunner(3), sharpshooter(2)]
  10: [gunner]
  12: [sharpshooter]
  14: [gunner, assassin]
  16: [sharpshooter]
