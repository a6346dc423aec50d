name: NewD3
description: MafiaScum's game for newcomers. Two mafiosi face one of nine casts, and nobody is told which.
ruleset: forum
min_players: 9
max_players: 9
roles:
  9: [goon]
casts:
  A1: [mafia roleblocker, cop, doctor]
  A2: [mafia roleblocker, jailkeeper, tracker]
  A3: [mafia roleblocker, mason(2)]
  B1: [mafia rolecop, tracker, friendly neighbor]
  B2: [mafia rolecop, jailkeeper, friendly neighbor]
  B3: [mafia rolecop, tracker, doctor]
  C1: [goon, cop]
  C2: [goon, jailkeeper]
  C3: [goon, mason(2)]
