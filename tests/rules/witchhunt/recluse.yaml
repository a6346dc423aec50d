name: The Recluse may hide, but not on two Nights running
ruleset: witchhunt
start: night 1
seats: {R: recluse, W: [fanatic, witch]}
extras: {fanatic: 3}
steps:
  - [R, use]
  - [W, kill, R]
  - until: night 2
  - refused: [R, use]
  - until: night 3
  - expect: {dead: [], prompts: {R: [hide]}}
  - [W, kill, R]
  - until: day 4
  - expect: {dead: [R]}
