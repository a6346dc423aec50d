name: The Priest learns who is in the Coven, in the morning
ruleset: witchhunt
start: night 1
seats: {P: priest, W: [oracle, witch], G: gambler}
extras: {fanatic: 3}
steps:
  - [P, use, W]
  - expect: {not_told: {P: [is in the Coven]}}
  - until: night 2
  - [P, use, G]
  - until: day 3
  - expect: {told: {P: [W is in the Coven, G is not in the Coven]}, not_told: {W: [W is in the]}}
---
name: No target is picked for a Priest who names none
ruleset: witchhunt
start: night 1
seats: {P: priest, W: [fanatic, witch]}
extras: {fanatic: 3}
steps:
  - until: day 2
  - expect: {not_told: {P: [the Coven]}}
