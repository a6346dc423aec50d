name: With no Witch on the Court the count is even, and six need four ballots
ruleset: witchhunt
start: night 1
seats: {K: king, Q: queen, W: [fanatic, witch]}
extras: {fanatic: 6}
steps:
  - [K, use, A, B, C, D]
  - expect: {groups: {court: [K, Q, A, B, C, D]}, told: {Q: [is even]}, not_told: {K: [is even]}}
  - [A, court, E]
  - [B, court, E]
  - [C, court, E]
  - until: night 2
  - expect: {dead: []}
  - [A, court, E]
  - [B, court, E]
  - [C, court, E]
  - [D, court, E]
  - until: day 3
  - expect: {dead: [E]}
---
name: Two Witches are even
ruleset: witchhunt
start: night 1
seats: {K: king, Q: queen, V: [fanatic, witch], W: [fanatic, witch]}
extras: {fanatic: 4}
steps:
  - [K, use, A, B, V, W]
  - expect: {told: {Q: [is even]}}
---
name: A Junior counts and a Spy does not
ruleset: witchhunt
start: night 1
seats: {K: king, Q: queen, J: [fanatic, junior], S: [fanatic, spy], W: [fanatic, witch]}
extras: {fanatic: 4}
steps:
  - [K, use, A, B, S, J]
  - expect: {told: {Q: [is odd]}}
---
name: A Queen who is a Witch counts herself
ruleset: witchhunt
start: night 1
seats: {K: king, Q: [queen, witch]}
extras: {fanatic: 5}
steps:
  - [K, use, A, B, C, D]
  - expect: {told: {Q: [is odd]}}
