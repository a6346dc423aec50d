name: The Acolyte knows the Priest, who is told nothing
ruleset: witchhunt
seats: {A: acolyte, P: priest, W: [fanatic, witch]}
steps:
  - expect: {told: {A: [P’s role is Priest]}, not_told: {P: [A’s role]}}
