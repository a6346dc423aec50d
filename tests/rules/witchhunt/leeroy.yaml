name: Leeroy reveals, has a player lynched and dies, and the Day goes on
ruleset: witchhunt
seats: {L: leeroy, W: [fanatic, witch]}
extras: {fanatic: 4}
steps:
  - [L, use, A]
  - expect:
      deaths: [A, L]
      phase: day 1
      prompts: {B: []}
      told: {B: ["L reveals their role: Leeroy", A is sent to the gallows]}
---
name: A Leeroy who never acts is never revealed, and cannot act when dead
ruleset: witchhunt
seats: {L: leeroy, W: [fanatic, witch]}
extras: {fanatic: 4}
steps:
  - execute: L
  - until: day 2
  - refused: [L, use, A]
  - expect: {not_told: {A: [L reveals, L’s role]}}
---
name: A Leeroy who survives the sacrifice cannot act again
ruleset: witchhunt
seats: {L: leeroy, N: nurse, W: [fanatic, witch]}
extras: {fanatic: 3}
steps:
  - [N, use, leeroy]
  - [L, use, no-one]
  - until: day 2
  - refused: [L, use, A]
  - expect: {dead: [], not_told: {A: [survives]}}
