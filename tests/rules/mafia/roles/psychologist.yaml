name: The silenced player has no turn, defense or last words, but votes
ruleset: mafia
start: night 1
seats: {A: psychologist, B: mafia}
extras: {citizen: 4}
steps:
  - [A, use, C]
  - until: day 2
  - expect: {told: {D: [C is silenced]}}
  - refused: [C, yield]
  - refused: [C, challenge]
  - [C, vote, D]
  - expect: {speaks: {C: [], D: [public]}}
  - votes: {C: [A, B, D]}
  - close
  - expect: {step: final-vote}
  - votes: {C: [A, B, D]}
  - close
  - expect: {dead: [C], phase: night 2}
---
name: Silence lasts a day, and he has two uses
ruleset: mafia
start: night 1
seats: {A: psychologist, B: mafia}
extras: {citizen: 4}
steps:
  - [A, use, C]
  - until: night 2
  - [A, use, C]
  - until: day 3
  - refused: [C, yield]
  - until: night 3
  - refused: [A, use, D]
  - until: day 4
  - [C, yield]
