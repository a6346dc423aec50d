name: After a mafia member is out he turns the Armored, in place of the shot
ruleset: mafia
start: night 1
seats: {A: godfather, B: negotiator, C: mafia, D: armored}
extras: {citizen: 6}
steps:
  - refused: [B, use, D]
  - until: day 2
  - execute: C
  - [A, kill, E]
  - [B, use, D]
  - until: day 3
  - expect: {dead: [C], roles: {D: mafia}, told: {E: [negotiated]}}
  - execute: D
  - expect: {dead: [C, D]}
---
name: Any other power role cannot be turned, and the table hears the same
ruleset: mafia
start: day 1
seats: {A: negotiator, B: mafia, C: doctor}
extras: {citizen: 5}
steps:
  - execute: B
  - [A, use, C]
  - until: day 2
  - expect: {sides: {C: citizens}, told: {E: [negotiated]}}
