name: The Thief moves a life past any protection
ruleset: witchhunt
seats: {T: thief, S: survivalist, W: [fanatic, witch]}
extras: {fanatic: 3}
steps:
  - remove: A
  - remove: B
  - execute: C
  - until: night 1
  - [C, protect, S]
  - refused: [T, use, S, S]
  - [T, use, S, W]
  - until: day 2
  - expect:
      told: {T: [The theft worked], S: ["Extra lives now: 0"], W: ["Extra lives now: 1"]}
      not_told: {S: [theft], W: [theft]}
---
name: Nothing moves from a player who has no extra life
ruleset: witchhunt
seats: {T: thief, S: survivalist, W: [fanatic, witch]}
extras: {fanatic: 3}
steps:
  - remove: A
  - remove: B
  - remove: C
  - until: night 1
  - [T, use, W, T]
  - until: day 2
  - expect: {told: {T: [The theft failed]}, holds: {T: not mark:extra-lives}}
