name: Witches, Juniors and Spies know their own kind, and Witches one mixed list
ruleset: witchhunt
seats: {A: [fanatic, witch], B: [fanatic, witch], C: [fanatic, witch], D: [fanatic, junior], E: [fanatic, spy], F: [fanatic, junior], G: [fanatic, spy]}
extras: {fanatic: 2}
steps:
  - expect:
      told:
        A: ["In the Coven: A, B, and C", "either a Junior or a Spy: D, E, F, and G"]
        D: ["The Juniors: D and F"]
        E: ["The Spies: E and G"]
        H: ["Villager × 2, Spy × 2, Witch × 3, and Junior Witch × 2"]
      not_told:
        A: ["The Juniors", "The Spies"]
        D: ["In the Coven", "The Spies", either]
        E: ["In the Coven", "The Juniors", either]
        H: ["In the Coven", "The Spies", "The Juniors", either]
      speaks: {A: [public, coven], D: [public, juniors], E: [public, spies], H: [public]}
---
name: Private channels stay open at Night, and the dead keep only the Angels'
ruleset: witchhunt
seats: {A: [fanatic, witch], B: [fanatic, witch], C: [fanatic, lover], D: [fanatic, lover]}
extras: {fanatic: 3}
steps:
  - execute: A
  - until: night 1
  - expect: {speaks: {A: [angels], B: [coven], C: [lovers], E: []}}
---
name: A seat with no assignment is a Holy Villager or a plain one, by its role
ruleset: witchhunt
seats: {A: priest, B: judge, W: [gambler, witch]}
steps:
  - expect: {holds: {A: assignment:holy, B: assignment:villager, W: side:witches}}
