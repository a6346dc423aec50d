name: Checks follow membership, not side
ruleset: witchhunt
start: night 1
seats: {A: priest, B: [oracle, junior], C: [recluse, spy], W: [fanatic, witch]}
extras: {fanatic: 5}
steps:
  - [A, use, B]
  - [W, kill, D]
  - until: night 2
  - [A, use, C]
  - [C, use]
  - until: night 3
  - [A, use, B]
  - until: night 4
  - [A, use, C]
  - until: day 5
  - expect:
      told:
        A: [B is not in the Coven, C is not in the Coven, B is in the Coven, C is in the Coven]
---
name: After the last Witch, one Night passes before the Spy and then the Junior join
ruleset: witchhunt
start: day 3
seats: {A: [fanatic, witch], B: [fanatic, junior], C: [fanatic, spy]}
extras: {fanatic: 4}
steps:
  - execute: A
  - until: night 3
  - expect: {winners: null, groups: {coven: []}}
  - refused: [B, kill, D]
  - until: night 4
  - expect:
      told: {C: ["In the Coven: C.", "New in the Coven: B"], B: ["In the Coven: B and C."]}
      not_told: {B: [New in the Coven], D: [Coven]}
      speaks: {B: [coven], C: [coven]}
  - [B, kill, D]
  - until: night 5
  - expect: {dead: [A]}
  - [B, kill, B]
  - [C, kill, B]
  - until: day 6
  - expect: {winners: [C, D, E, F, G]}
---
name: A target who survives is no failure
ruleset: witchhunt
start: day 2
seats: {U: [fanatic, witch], V: [fanatic, witch], W: [fanatic, witch], J: [fanatic, junior], S: [fanatic, spy]}
extras: {fanatic: 4}
steps:
  - execute: B
  - until: night 2
  - [B, protect, A]
  - [U, kill, A]
  - [V, kill, A]
  - until: night 3
  - expect: {dead: [B], groups: {coven: [U, V, W]}}
---
name: Ballots split three ways are a failure
ruleset: witchhunt
start: night 2
seats: {U: [fanatic, witch], V: [fanatic, witch], W: [fanatic, witch], J: [fanatic, junior], S: [fanatic, spy]}
extras: {fanatic: 4}
steps:
  - [U, kill, A]
  - [V, kill, B]
  - [W, kill, C]
  - until: day 3
  - expect: {dead: [], groups: {coven: [U, V, W]}}
  - until: night 3
  - expect:
      groups: {coven: [U, V, W, J, S], spies: [], juniors: []}
      told: {U: ["New in the Coven: S", "New in the Coven: J"], S: ["In the Coven: U, V, W, and S"]}
---
name: A decision for no one is a failure
ruleset: witchhunt
start: night 2
seats: {U: [fanatic, witch], V: [fanatic, witch], W: [fanatic, witch], J: [fanatic, junior], S: [fanatic, spy]}
extras: {fanatic: 4}
steps:
  - [U, kill, no-one]
  - [V, kill, no-one]
  - until: night 3
  - expect: {groups: {coven: [U, V, W, J, S]}, sides: {S: village, J: witches}}
---
name: Spies join even when no Junior is alive
ruleset: witchhunt
seats: {W: [fanatic, witch], J: [fanatic, junior], S: [fanatic, spy]}
extras: {fanatic: 4}
steps:
  - execute: J
  - until: night 2
  - expect: {groups: {coven: [W, S]}}
