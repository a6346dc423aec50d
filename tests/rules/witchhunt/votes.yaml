name: Half of the town is not enough for a lynch
ruleset: witchhunt
seats: {A: fanatic, W: [fanatic, witch]}
extras: {fanatic: 6}
steps:
  - votes: {A: [B, C, D, E]}
  - until: night 1
  - expect: {dead: [], told: {A: [without a majority]}}
---
name: Half of the town is enough for no one
ruleset: witchhunt
seats: {A: fanatic, W: [fanatic, witch]}
extras: {fanatic: 6}
steps:
  - votes: {no-one: [B, C, D, E]}
  - expect: {told: {A: [lynch no one]}, prompts: {A: []}, phase: day 1}
---
name: One of two Witches is enough for no one
ruleset: witchhunt
start: night 1
seats: {A: fanatic, V: [fanatic, witch], W: [fanatic, witch], J: [fanatic, junior]}
extras: {fanatic: 4}
steps:
  - [V, kill, A]
  - [W, kill, no-one]
  - until: night 2
  - expect: {dead: [], groups: {coven: [V, W, J]}}
---
name: Two of four courtiers are enough for no one
ruleset: witchhunt
start: night 1
seats: {K: king, W: [fanatic, witch]}
extras: {fanatic: 7}
steps:
  - [K, use, A, B, C, D]
  - until: day 2
  - execute: D
  - until: night 2
  - [A, court, no-one]
  - [B, court, no-one]
  - [C, court, W]
  - [K, court, W]
  - until: day 3
  - expect: {dead: [D]}
---
name: A majority lynches at once, discloses nothing, and cannot be taken back
ruleset: witchhunt
seats: {A: [judge, witch], W: [fanatic, witch]}
extras: {fanatic: 5}
steps:
  - votes: {A: [B, C, D]}
  - [D, withdraw]
  - [E, vote, A]
  - expect: {dead: []}
  - [F, vote, A]
  - expect:
      dead: [A]
      phase: day 1
      speaks: {B: [public]}
      not_told: {B: [role Judge, "A’s role", assignment Witch]}
  - refused: [B, withdraw]
  - refused: [D, vote, W]
---
name: A player may be their own target, but not their own lynch ballot
ruleset: witchhunt
seats: {A: priest, B: [survivalist, witch], C: fanatic}
extras: {fanatic: 4}
steps:
  - refused: [B, vote, B]
  - execute: C
  - until: night 1
  - refused: [A, use, C]
  - [A, use, A]
  - [B, kill, B]
  - until: day 2
  - expect:
      dead: [C]
      told: {A: [A is not in the Coven, "but alive: B"], B: ["Extra lives now: 0"]}
---
name: A death by Day drops ballots, and the rest are counted against the new number
ruleset: witchhunt
seats: {A: assassin, B: fanatic, W: [fanatic, witch]}
extras: {fanatic: 3}
steps:
  - votes: {B: [C, D, W]}
  - expect: {dead: []}
  - [A, use, W, assassin]
  - expect: {deaths: [A, B]}
---
name: The ballots for a player who dies by Day are dropped
ruleset: witchhunt
seats: {A: assassin, B: fanatic, W: [fanatic, witch]}
extras: {fanatic: 3}
steps:
  - votes: {B: [C, D, W], no-one: [E]}
  - [A, use, B, fanatic]
  - expect: {dead: [B], prompts: {C: [vote]}}
---
name: There is one lynch a Day, even if its victim survives
ruleset: witchhunt
seats: {A: survivalist, L: leeroy, W: [fanatic, witch]}
extras: {fanatic: 2}
steps:
  - votes: {A: [B, C, W]}
  - refused: [B, vote, W]
  - refused: [L, use, A]
  - expect: {dead: [], told: {B: [A survives the lynch]}}
---
name: Night ballots count only as they stand at the close
ruleset: witchhunt
start: night 1
seats: {V: [fanatic, witch], W: [fanatic, witch]}
extras: {fanatic: 4}
steps:
  - [V, kill, A]
  - [W, kill, A]
  - [W, kill, B]
  - until: day 2
  - expect: {dead: []}
