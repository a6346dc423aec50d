name: Every check adds a life
ruleset: witchhunt
start: night 1
seats: {A: priest, B: [fanatic, witch]}
extras: {fanatic: 3}
steps:
  - [A, use, B]
  - until: night 2
  - [A, use, B]
  - until: day 3
  - execute: B
  - expect:
      dead: []
      told:
        A: [B is in the Coven, B is in the Coven]
        B: ["Extra lives now: 1", "Extra lives now: 2", "Extra lives now: 1"]
      not_told: {A: [extra li]}
---
name: The life comes before that Night's attack
ruleset: witchhunt
start: night 1
seats: {A: priest, B: fanatic, W: [fanatic, witch]}
extras: {fanatic: 2}
steps:
  - [A, use, B]
  - [W, kill, B]
  - until: day 2
  - expect: {dead: []}
