name: After a mafia member is out he buys a plain Citizen, who meets the team
ruleset: mafia
start: night 1
seats: {A: saul-goodman, B: mafia}
extras: {citizen: 6}
steps:
  - refused: [A, use, C]
  - until: day 2
  - execute: B
  - [A, use, C]
  - until: day 3
  - expect:
      roles: {C: mafia}
      told: {C: ["A’s role: Saul Goodman"], D: [tried to buy]}
      groups: {mafia: [A, C]}
  - until: night 3
  - refused: [A, use, D]
---
name: Any other target wastes the power and the night's shot
ruleset: mafia
start: day 1
seats: {A: godfather, B: saul-goodman, C: mafia, D: doctor}
extras: {citizen: 6}
steps:
  - execute: C
  - [A, kill, E]
  - [B, use, D]
  - until: day 2
  - expect: {dead: [C], roles: {D: doctor}, told: {E: [tried to buy]}, uses: {B: {purchase: 0}}}
---
name: A player bought tonight is already mafia to the Detective and to Leon
ruleset: mafia
start: day 1
seats: {A: saul-goodman, B: mafia, C: detective, D: leon}
extras: {citizen: 5}
steps:
  - execute: B
  - [A, use, E]
  - [C, use, E]
  - [D, use, E]
  - until: day 2
  - expect: {dead: [B, E], told: {C: [E is mafia]}}
