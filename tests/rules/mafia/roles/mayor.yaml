name: He calls off his own trial, even while silenced, and night falls at once
ruleset: mafia
start: night 1
seats: {A: mayor, B: mafia, C: psychologist}
extras: {citizen: 3}
steps:
  - [C, use, A]
  - until: day 2
  - votes: {A: [B, C, D]}
  - [A, use]
  - expect: {phase: night 2, dead: []}
  - until: day 3
  - execute: A
  - expect: {dead: [A]}
---
name: He can act in the pause after the ballots close
ruleset: mafia
start: day 1
seats: {A: mayor, B: mafia}
extras: {citizen: 4}
steps:
  - votes: {C: [A, B, D]}
  - reach: final-vote
  - votes: {C: [A, B, D]}
  - reach: veto-pause
  - [A, use]
  - expect: {phase: night 1, dead: []}
---
name: With no defendant there is nothing to call off
ruleset: mafia
start: day 1
seats: {A: mayor, B: mafia}
extras: {citizen: 4}
steps:
  - refused: [A, use]
