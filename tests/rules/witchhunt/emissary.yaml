name: The Emissary is safe through Night 3, and no longer
ruleset: witchhunt
start: day 3
seats: {E: emissary, W: [fanatic, witch]}
extras: {fanatic: 3}
steps:
  - execute: E
  - until: night 3
  - [W, kill, E]
  - until: day 4
  - expect: {dead: []}
  - execute: E
  - expect: {dead: [E]}
---
name: An attack by Day gets through
ruleset: witchhunt
seats: {E: emissary, A: assassin, W: [fanatic, witch]}
extras: {fanatic: 2}
steps:
  - [A, use, E, emissary]
  - expect: {dead: [E]}
