name: A courtier's ballot answers to kill, unless they are in the Coven too
ruleset: witchhunt
seats: {K: king, W: [fanatic, witch]}
extras: {fanatic: 7}
steps:
  - execute: G
  - [K, use, A, B, C, W]
  - [A, kill, D]
  - [B, attack, D]
  - [W, court, D]
  - [W, kill, E]
  - until: day 2
  - expect: {deaths: [G, D, E]}
