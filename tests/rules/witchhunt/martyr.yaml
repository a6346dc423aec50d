name: A Martyr whom the Angels protect saves the ward for nothing
ruleset: witchhunt
seats: {A: martyr, B: fanatic, W: [fanatic, witch]}
extras: {fanatic: 3}
steps:
  - refused: [A, use, A]
  - [A, use, B]
  - execute: C
  - until: night 1
  - [C, protect, A]
  - [W, kill, B]
  - until: night 2
  - expect: {dead: [C], told: {D: ["but alive: B."]}}
  - [W, kill, B]
  - until: day 3
  - expect: {dead: [A, C]}
---
name: Cupid does not stop a Martyr's sacrifice, nor the grief after it
ruleset: witchhunt
start: night 1
seats: {A: [martyr, lover], B: [fanatic, lover], C: fanatic, U: cupid, W: [fanatic, witch]}
extras: {fanatic: 2}
steps:
  - [A, use, C]
  - [W, kill, C]
  - until: day 2
  - expect: {dead: [A, B], told: {D: ["but alive: C."]}}
---
name: A Lover saved by their Martyr is spared the grief as well
ruleset: witchhunt
seats: {A: [martyr, lover], B: [fanatic, lover], U: cupid, W: [fanatic, witch]}
extras: {fanatic: 3}
steps:
  - [A, use, B]
  - execute: B
  - expect: {dead: [A], told: {C: [B survives the lynch, A is dead]}}
---
name: A Martyr killed earlier in the Night cannot step in
ruleset: witchhunt
start: night 1
seats: {A: martyr, B: fanatic, H: wizard, W: [fanatic, witch]}
extras: {fanatic: 2}
steps:
  - [A, use, B]
  - [W, kill, A]
  - [H, use, B]
  - until: day 2
  - expect: {dead: [A, B]}
---
name: A saved ward is safe for the rest of that phase only
ruleset: witchhunt
start: night 1
seats: {A: martyr, B: fanatic, H: wizard, W: [fanatic, witch]}
extras: {fanatic: 2}
steps:
  - [A, use, B]
  - [W, kill, B]
  - [H, use, B]
  - until: day 2
  - expect: {dead: [A]}
  - execute: B
  - expect: {dead: [A, B]}
