name: He leaves with his victim, whose role stays secret, and the day goes on
ruleset: mafia
start: day 1
seats: {A: cowboy, B: godfather, C: mafia}
extras: {citizen: 5}
steps:
  - [A, use, B]
  - expect: {deaths: [A, B], told: {D: ["A’s role: Cowboy"]}, not_told: {D: ["B’s role"]}}
  - execute: D
  - expect: {dead: [A, B, D]}
---
name: He can take Zodiac in the last call
ruleset: mafia
start: day 1
seats: {A: cowboy, B: zodiac, C: mafia}
extras: {citizen: 4}
steps:
  - reach: last-call
  - [A, use, B]
  - expect: {dead: [A, B]}
---
name: He cannot act on the introduction day, once the vote is open, or at night
ruleset: mafia
seats: {A: cowboy, B: mafia}
extras: {citizen: 4}
steps:
  - refused: [A, use, B]
  - until: day 1
  - reach: first-vote
  - refused: [A, use, B]
  - until: night 1
  - refused: [A, use, B]
