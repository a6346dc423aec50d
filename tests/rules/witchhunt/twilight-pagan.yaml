name: The curse falls when the Day closes, after the lynch
ruleset: witchhunt
seats: {P: twilight-pagan, W: [fanatic, witch]}
extras: {fanatic: 5}
steps:
  - [P, use, A]
  - expect: {dead: [], told: {C: [Twilight Pagan, P curses A]}}
  - execute: B
  - until: day 2
  - expect: {deaths: [B, A], prompts: {P: [vote]}}
---
name: The curse dies with the Pagan, even by the Judge's lynch
ruleset: witchhunt
seats: {P: twilight-pagan, J: judge, W: [fanatic, witch]}
extras: {fanatic: 4}
steps:
  - [P, use, A]
  - [J, use, P]
  - until: night 2
  - expect: {dead: [P]}
---
name: A verdict closes the curse
ruleset: witchhunt
seats: {P: twilight-pagan, W: [fanatic, witch]}
extras: {fanatic: 2}
steps:
  - votes: {no-one: [A, B]}
  - refused: [P, use, A]
