name: Matrix6
description: An earlier game for newcomers from MafiaScum. Two mafiosi face one of six casts, and nobody is told which.
ruleset: forum
min_players: 9
max_players: 9
roles:
  9: [goon]
casts:
  1: [goon, jailkeeper]
  2: [goon, cop]
  3: [goon, tracker, 1-shot bulletproof]
  4: [goon, tracker, doctor]
  5: [mafia roleblocker, cop, doctor]
  6: [mafia roleblocker, jailkeeper, 1-shot bulletproof]
