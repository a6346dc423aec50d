name: The Gambler is safe on the chosen Nights only, and never from a lynch
ruleset: witchhunt
seats: {G: gambler, W: [fanatic, witch]}
extras: {fanatic: 4}
steps:
  - [G, use, odd]
  - refused: [G, use, even]
  - until: night 1
  - [W, kill, G]
  - until: night 2
  - expect: {dead: []}
  - [W, kill, G]
  - until: day 3
  - expect: {dead: [G]}
---
name: A lynch on an odd Day kills a Gambler who chose odd
ruleset: witchhunt
seats: {G: gambler, W: [fanatic, witch]}
extras: {fanatic: 4}
steps:
  - [G, use, odd]
  - execute: G
  - expect: {dead: [G]}
---
name: Without a choice on Day 1 there is no protection
ruleset: witchhunt
seats: {G: gambler, W: [fanatic, witch]}
extras: {fanatic: 4}
steps:
  - until: day 2
  - refused: [G, use, even]
  - until: night 2
  - [W, kill, G]
  - until: day 3
  - expect: {dead: [G]}
