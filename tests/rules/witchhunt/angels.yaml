name: A tie protects all the leaders, once each
ruleset: witchhunt
seats: {A: fanatic, B: [fanatic, witch], C: fanatic, D: fanatic, W: [fanatic, witch]}
extras: {fanatic: 4}
steps:
  - execute: A
  - until: night 1
  - [A, protect, E]
  - [W, kill, E]
  - [B, kill, E]
  - until: day 2
  - execute: B
  - until: night 2
  - [A, protect, C]
  - [B, protect, D]
  - [W, kill, C]
  - until: day 3
  - expect:
      dead: [A, B]
      told: {F: ["but alive: C."], B: [the Coven’s attack on C]}
      not_told: {F: [protect], B: [Coven to attack C], A: [votes for the Coven]}
  - until: night 3
  - refused: [A, protect, D]
  - refused: [A, protect, C]
---
name: The most ballots win, and no one is not a ballot
ruleset: witchhunt
seats: {W: [fanatic, witch]}
extras: {fanatic: 8}
steps:
  - execute: A
  - until: night 1
  - [A, protect, H]
  - [W, kill, B]
  - until: day 2
  - execute: C
  - until: night 2
  - refused: [A, protect, no-one]
  - refused: [A, protect, B]
  - [A, protect, D]
  - [B, protect, D]
  - [C, protect, E]
  - [W, kill, E]
  - until: day 3
  - expect: {dead: [A, B, C, E]}
---
name: Silent Angels lose their vote, and later ones keep theirs
ruleset: witchhunt
seats: {W: [fanatic, witch]}
extras: {fanatic: 8}
steps:
  - until: night 1
  - [W, kill, A]
  - until: day 2
  - execute: B
  - until: day 3
  - execute: C
  - until: night 3
  - refused: [A, protect, D]
  - refused: [B, protect, D]
  - [C, protect, E]
  - [W, kill, E]
  - until: day 4
  - expect: {dead: [A, B, C], speaks: {A: [angels]}, told: {A: [lost their vote]}}
---
name: Whoever dies in the Night of the silence has a vote
ruleset: witchhunt
seats: {W: [fanatic, witch]}
extras: {fanatic: 6}
steps:
  - execute: A
  - until: night 1
  - [W, kill, B]
  - until: night 2
  - expect: {prompts: {A: [], B: [protect]}}
---
name: There is no penalty when nobody is left to protect
ruleset: witchhunt
seats: {A: fanatic, B: fanatic, W: [fanatic, witch]}
steps:
  - execute: A
  - until: night 1
  - [A, protect, B]
  - until: night 2
  - [A, protect, W]
  - until: day 4
  - expect: {holds: {A: not mark:fallen}, not_told: {A: [lost their vote]}}
---
name: Angels see roles, choices and results from before their death
ruleset: witchhunt
start: night 1
seats: {P: priest, S: [survivalist, spy], W: [fanatic, witch]}
extras: {fanatic: 3}
steps:
  - [P, use, W]
  - [W, kill, A]
  - until: day 2
  - expect:
      told:
        A: [A is dead, S is dealt the role Survivalist and the assignment Spy, W is in the Coven]
      not_told: {A: [votes for the Coven, your]}
---
name: A player who is taken out of the game does not become an Angel
ruleset: witchhunt
seats: {W: [fanatic, witch]}
extras: {fanatic: 4}
steps:
  - remove: A
  - until: night 1
  - expect: {groups: {angels: []}, prompts: {A: []}, not_told: {A: [W is dealt]}}
