name: From the night of the negotiation he asks who was turned
ruleset: mafia
start: night 1
seats: {A: reporter, B: negotiator, C: mafia}
extras: {citizen: 6}
steps:
  - refused: [A, use, D]
  - until: day 2
  - execute: C
  - [B, use, D]
  - [A, use, D]
  - until: night 3
  - [A, use, B]
  - until: day 4
  - expect: {told: {A: [D is a turncoat, B is not a turncoat]}}
