name: A lynched Lover's partner dies of grief, announced without a cause
ruleset: witchhunt
seats: {A: [fanatic, lover], B: [fanatic, lover], W: [fanatic, witch]}
extras: {fanatic: 4}
steps:
  - execute: A
  - expect:
      deaths: [A, B]
      told: {B: ["The Lovers: A and B"]}
      not_told: {C: [grief]}
      explained: [B fell to grief]
---
name: The Angels stop grief, and it does not come again
ruleset: witchhunt
seats: {A: [fanatic, lover], B: [fanatic, lover], C: cupid, W: [fanatic, witch]}
extras: {fanatic: 4}
steps:
  - execute: C
  - until: night 1
  - [C, protect, B]
  - [W, kill, A]
  - until: day 3
  - expect: {dead: [A, C], not_told: {D: [but alive]}}
---
name: An extra life stops grief, and nobody else hears of it
ruleset: witchhunt
seats: {A: [fanatic, lover], B: [survivalist, lover], W: [fanatic, witch]}
extras: {fanatic: 4}
steps:
  - execute: A
  - expect: {dead: [A], told: {B: ["Extra lives now: 0"]}, not_told: {C: [survives]}}
