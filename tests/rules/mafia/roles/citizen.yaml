name: A Citizen has nothing to do at night
ruleset: mafia
start: night 1
seats: {A: citizen, B: mafia}
extras: {citizen: 3}
steps:
  - refused: [A, use, B]
  - refused: [A, kill, C]
  - expect: {prompts: {A: []}}
---
name: A player who is out neither speaks nor votes, and their role stays secret
ruleset: mafia
start: night 1
seats: {A: citizen, B: mafia}
extras: {citizen: 4}
steps:
  - [B, kill, A]
  - until: day 2
  - refused: [A, vote, B]
  - reach: first-vote
  - expect: {speaks: {A: [], C: [public]}, not_told: {C: ["out. Role", "A’s role"]}}
