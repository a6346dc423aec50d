name: Joining the Court comes before the Angels and an extra life
ruleset: witchhunt
seats: {A: pauper, N: nurse, K: king, W: [fanatic, witch]}
extras: {fanatic: 5}
steps:
  - [N, use, pauper]
  - execute: F
  - until: night 1
  - [F, protect, A]
  - [K, use, B, C, D, E]
  - [B, court, A]
  - [C, court, A]
  - [D, court, A]
  - until: night 2
  - expect:
      holds: {A: group:court and mark:extra-lives}
      prompts: {A: [court]}
      told: {N: ["but alive: A."]}
  - refused: [F, protect, A]
---
name: A Pauper who sits on the Court dies like anybody
ruleset: witchhunt
start: night 1
seats: {A: pauper, K: king, W: [fanatic, witch]}
extras: {fanatic: 4}
steps:
  - [K, use, A, B, C, D]
  - [B, court, A]
  - [C, court, A]
  - [D, court, A]
  - until: day 2
  - expect: {dead: [A]}
---
name: A Pauper whom the Coven kills first does not join
ruleset: witchhunt
start: night 1
seats: {A: pauper, K: king, W: [fanatic, witch]}
extras: {fanatic: 4}
steps:
  - [K, use, B, C, D, E]
  - [B, court, A]
  - [C, court, A]
  - [D, court, A]
  - [W, kill, A]
  - until: day 2
  - expect: {deaths: [A], not_told: {B: [New in the Court]}}
