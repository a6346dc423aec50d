name: The Conspirator knows the Spies' roles, in an order that tells nothing of seats
ruleset: witchhunt
seats: {C: conspirator, S: [thief, spy], T: [judge, spy], W: [fanatic, witch]}
steps:
  - expect: {told: {C: ["the Spies hold: Judge and Thief"]}, not_told: {C: [S’s role, "Spies: "]}}
---
name: The Conspirator gains a life as Halftime Night begins
ruleset: witchhunt
seats: {C: conspirator, S: [fanatic, spy], W: [fanatic, witch]}
extras: {fanatic: 3}
steps:
  - remove: A
  - remove: B
  - until: night 1
  - expect: {holds: {C: not mark:extra-lives}}
  - [W, kill, D]
  - until: night 2
  - expect: {told: {C: [Halftime Night, "Extra lives now: 1"]}}
