name: Twice a game he reverses the Detective's answer
ruleset: mafia
start: night 1
seats: {A: mafia-joker, B: godfather, C: detective}
extras: {citizen: 4}
steps:
  - [A, use, A]
  - [C, use, A]
  - until: night 2
  - [A, use, B]
  - [C, use, B]
  - until: night 3
  - refused: [A, use, D]
  - [C, use, A]
  - until: day 4
  - expect: {told: {C: [A is not mafia, B is mafia, A is mafia]}}
