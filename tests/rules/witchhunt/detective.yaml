name: The Detective names a dead player in public and learns in private
ruleset: witchhunt
seats: {D: detective, J: [judge, junior], W: [fanatic, witch]}
extras: {fanatic: 3}
steps:
  - refused: [D, use, J]
  - execute: J
  - until: day 2
  - refused: [D, use, W]
  - [D, use, J]
  - expect:
      told: {D: [their assignment is Junior Witch], A: [Detective, D investigates J]}
      not_told: {A: [J’s role]}
