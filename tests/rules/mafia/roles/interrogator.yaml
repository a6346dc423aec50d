name: The pair go straight to the defense, do not vote, and one vote is enough
ruleset: mafia
start: night 1
seats: {A: interrogator, B: mafia}
extras: {citizen: 6}
steps:
  - [A, use, B, C]
  - until: day 2
  - expect: {told: {D: [B and C are under interrogation]}}
  - refused: [B, vote, C]
  - refused: [D, vote, E]
  - [D, vote, C]
  - until: night 2
  - expect: {dead: [C]}
  - refused: [A, use, D, E]
---
name: A tie goes to a lot whatever the option says
ruleset: mafia
options: {tie: nobody}
start: night 1
seats: {A: interrogator, B: mafia}
extras: {citizen: 6}
steps:
  - [A, use, C, D]
  - until: day 2
  - votes: {C: [E], D: [F]}
  - fix: [lot, D]
  - until: night 2
  - expect: {dead: [D]}
---
name: He cannot pick himself, and the trial is held even if he is shot
ruleset: mafia
start: night 1
seats: {A: interrogator, B: mafia}
extras: {citizen: 6}
steps:
  - refused: [A, use, A, B]
  - [A, use, C, D]
  - [B, kill, A]
  - until: day 2
  - execute: C
  - expect: {deaths: [A, C]}
---
name: If one of the pair leaves by day, the usual vote is held and the use is lost
ruleset: mafia
start: night 1
seats: {A: interrogator, B: mafia, C: cowboy}
extras: {citizen: 6}
steps:
  - [A, use, D, E]
  - until: day 2
  - [C, use, D]
  - execute: F
  - expect: {deaths: [C, D, F], uses: {A: {interrogate: 0}}}
---
name: The host may put an interrogation beyond any veto
ruleset: mafia
options: {interrogation_can_be_stopped: false}
start: night 1
seats: {A: interrogator, B: mafia, C: mayor, D: judge}
extras: {citizen: 4}
steps:
  - [A, use, E, F]
  - until: day 2
  - refused: [C, use]
  - refused: [D, use]
  - execute: E
  - expect: {dead: [E]}
