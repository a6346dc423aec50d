name: The Hunter attacks on Halftime Night only
ruleset: witchhunt
seats: {H: hunter, W: [fanatic, witch]}
extras: {fanatic: 4}
steps:
  - execute: A
  - until: night 1
  - refused: [H, use, C]
  - [W, kill, B]
  - until: day 2
  - execute: C
  - until: night 2
  - [H, use, W]
  - until: day 3
  - expect: {deaths: [A, B, C, W], winners: [H, A, B, C, D]}
