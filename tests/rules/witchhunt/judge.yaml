name: Without a majority the pick is lynched, and an extra life works
ruleset: witchhunt
seats: {A: judge, B: survivalist, W: [fanatic, witch]}
extras: {fanatic: 3}
steps:
  - [A, use, B]
  - until: night 1
  - expect:
      dead: []
      told: {C: [The Judge orders, B survives the lynch], B: ["Extra lives now: 0"]}
      not_told: {C: [A chooses, A’s, A reveals]}
---
name: The Judge overrules a decision for no one, at the close
ruleset: witchhunt
seats: {A: judge, B: survivalist, W: [fanatic, witch]}
extras: {fanatic: 3}
steps:
  - [A, use, B]
  - votes: {no-one: [C, D, E]}
  - expect: {not_told: {C: [The Judge]}}
  - until: night 1
  - expect: {told: {C: [lynch no one, The Judge orders, B survives the lynch]}}
---
name: The pick does not apply after Leeroy
ruleset: witchhunt
seats: {A: judge, B: survivalist, L: leeroy, W: [fanatic, witch]}
extras: {fanatic: 3}
steps:
  - [A, use, B]
  - [L, use, no-one]
  - until: night 1
  - expect: {dead: [L], holds: {B: mark:extra-lives}}
---
name: The pick does not apply after a lynch, and is wiped
ruleset: witchhunt
seats: {A: judge, W: [fanatic, witch]}
extras: {fanatic: 4}
steps:
  - [A, use, B]
  - execute: C
  - until: night 2
  - expect: {dead: [C]}
---
name: A pick made at Night waits for the next Day, and can be cleared
ruleset: witchhunt
start: night 1
seats: {A: judge, W: [fanatic, witch]}
extras: {fanatic: 4}
steps:
  - [A, use, B]
  - until: night 2
  - expect: {dead: [B]}
  - [A, use, C]
  - [A, use, no-one]
  - until: night 3
  - expect: {dead: [B]}
