name: A lynched Bastard attacks by Day, against the Day's defences
ruleset: witchhunt
seats: {D: dirty-old-bastard, G: gambler, W: [fanatic, witch]}
extras: {fanatic: 3}
steps:
  - refused: [D, use, D]
  - [G, use, odd]
  - [D, use, G]
  - execute: D
  - expect: {deaths: [D, G]}
---
name: Killed at Night, the Bastard meets the Night's defences
ruleset: witchhunt
start: night 1
seats: {D: dirty-old-bastard, R: recluse, W: [fanatic, witch]}
extras: {fanatic: 3}
steps:
  - [D, use, R]
  - [R, use]
  - [W, kill, D]
  - until: day 2
  - expect: {dead: [D], told: {A: ["but alive: R."]}}
---
name: The choice is cleared when the victim dies
ruleset: witchhunt
seats: {D: dirty-old-bastard, W: [fanatic, witch]}
extras: {fanatic: 4}
steps:
  - [D, use, A]
  - execute: A
  - until: day 2
  - execute: D
  - expect: {deaths: [A, D]}
---
name: Victory waits for the parting attack
ruleset: witchhunt
seats: {D: [dirty-old-bastard, witch], A: leeroy, B: fanatic}
steps:
  - [D, use, B]
  - [A, use, D]
  - expect: {deaths: [D, A, B], winners: [D]}
