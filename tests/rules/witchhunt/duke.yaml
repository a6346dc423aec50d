name: The Duke learns who the King is when the Court forms
ruleset: witchhunt
start: night 1
seats: {K: king, U: duke, W: [fanatic, witch]}
extras: {fanatic: 4}
steps:
  - expect: {not_told: {U: [K’s role]}}
  - [K, use, A, B, C, D]
  - expect: {told: {U: [K’s role is King]}, speaks: {U: [court]}}
