name: The Survivalist's one life cancels one kill
ruleset: witchhunt
seats: {S: survivalist, W: [fanatic, witch]}
extras: {fanatic: 3}
steps:
  - expect: {told: {S: ["Extra lives now: 1"]}}
  - execute: S
  - until: night 1
  - expect: {dead: [], not_told: {W: [extra li]}}
  - [W, kill, S]
  - until: day 2
  - expect: {dead: [S]}
