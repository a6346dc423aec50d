name: The third death by lynch on the Vigilante's side counts, and a survival does not
ruleset: witchhunt
seats: {V: vigilante, S: survivalist, W: [fanatic, witch]}
extras: {fanatic: 9}
steps:
  - execute: A
  - until: night 1
  - [W, kill, B]
  - until: day 2
  - execute: S
  - until: night 2
  - [W, kill, C]
  - until: day 3
  - execute: D
  - until: night 3
  - refused: [V, use, W]
  - until: day 4
  - expect: {not_told: {W: [Vigilante may]}}
  - execute: E
  - until: night 4
  - expect: {told: {W: [The Vigilante may attack]}}
  - [V, use, F]
  - until: night 5
  - expect: {holds: {F: dead}, prompts: {V: []}}
---
name: A dead Vigilante is not announced
ruleset: witchhunt
seats: {V: vigilante, W: [fanatic, witch]}
extras: {fanatic: 6}
steps:
  - execute: V
  - until: day 2
  - execute: A
  - until: day 3
  - execute: B
  - until: night 3
  - expect: {prompts: {V: []}, not_told: {W: [Vigilante may]}}
---
name: Lynches by the Judge and Leeroy count, but not the sacrifice or the other side
ruleset: witchhunt
seats: {V: vigilante, J: judge, L: leeroy, X: [fanatic, witch], W: [fanatic, witch]}
extras: {fanatic: 6}
steps:
  - [L, use, A]
  - until: day 2
  - [J, use, B]
  - until: day 3
  - execute: X
  - until: night 3
  - expect: {prompts: {V: []}}
  - until: day 4
  - execute: C
  - until: night 4
  - expect: {prompts: {V: [attack]}}
