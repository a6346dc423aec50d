name: The Undertaker learns at once of those who died on earlier Nights
ruleset: witchhunt
start: night 1
seats: {U: undertaker, H: [hunter, spy], W: [fanatic, witch]}
extras: {fanatic: 4}
steps:
  - [W, kill, H]
  - until: day 2
  - execute: A
  - until: night 2
  - [U, use]
  - expect:
      told: {U: ["H’s role is Hunter, and their assignment is Spy"]}
      not_told: {U: [A’s role], B: [Exhumation]}
  - until: night 3
  - refused: [U, use]
