name: The Alchemist's gift comes before the attacks, and replaces an attack
ruleset: witchhunt
seats: {L: alchemist, S: fanatic, W: [fanatic, witch]}
extras: {fanatic: 3}
steps:
  - remove: A
  - remove: B
  - remove: C
  - until: night 1
  - [L, attack, W]
  - [L, give, S]
  - [W, kill, S]
  - until: night 2
  - expect: {alive: [L, S, W], prompts: {L: []}}
---
name: The Alchemist may attack instead
ruleset: witchhunt
seats: {L: alchemist, S: fanatic, W: [fanatic, witch]}
extras: {fanatic: 3}
steps:
  - remove: A
  - remove: B
  - remove: C
  - until: night 1
  - [L, attack, S]
  - until: day 2
  - expect: {alive: [L, W]}
