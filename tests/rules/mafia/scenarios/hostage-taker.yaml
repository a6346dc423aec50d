name: He blocks a player, but not two nights running
ruleset: mafia
start: night 1
seats: {A: hostage-taker, B: doctor}
extras: {citizen: 5}
steps:
  - [A, use, B]
  - [B, use, C]
  - [A, kill, C]
  - until: night 2
  - expect: {dead: [C]}
  - refused: [A, use, B]
