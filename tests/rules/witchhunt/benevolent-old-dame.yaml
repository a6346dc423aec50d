name: The Dame's gift comes before her Lover's grief, and is not announced
ruleset: witchhunt
seats: {D: [benevolent-old-dame, lover], A: [fanatic, lover], W: [fanatic, witch]}
extras: {fanatic: 3}
steps:
  - [D, use, A]
  - execute: D
  - expect:
      dead: [D]
      told: {A: ["Extra lives now: 1", "Extra lives now: 0"]}
      not_told: {B: [extra li]}
---
name: The gift comes after the Night's other attacks
ruleset: witchhunt
start: night 1
seats: {D: benevolent-old-dame, Z: wizard, W: [fanatic, witch]}
extras: {fanatic: 3}
steps:
  - [D, use, A]
  - [W, kill, D]
  - [Z, use, A]
  - until: day 2
  - expect: {dead: [D, A], not_told: {A: [A gains]}}
