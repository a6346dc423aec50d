name: He hears the target but not the shooter, and an approved shot goes ahead
ruleset: mafia
start: night 1
seats: {A: commander, B: sniper, C: mafia, D: mafia}
extras: {citizen: 4}
steps:
  - [B, use, C]
  - [A, use, approve]
  - until: day 2
  - expect: {dead: [C], told: {A: [A shot is aimed at C]}, not_told: {A: [B chooses]}}
---
name: If he says nothing the shot goes ahead
ruleset: mafia
start: night 1
seats: {A: commander, B: sniper, C: mafia}
extras: {citizen: 4}
steps:
  - [B, use, D]
  - until: day 2
  - expect: {dead: [B]}
---
name: The shooter hears of a cancellation at dawn, and cannot aim again
ruleset: mafia
start: night 1
seats: {A: commander, B: sniper, C: mafia}
extras: {citizen: 4}
steps:
  - [B, use, D]
  - [A, use, cancel]
  - expect: {step: second-call, not_told: {B: [cancelled]}}
  - refused: [B, use, C]
  - until: day 2
  - expect: {told: {B: [Day 2, Your shot was cancelled]}, explained: [cancelled by A’s Command]}
---
name: He decides the Sniper's shot and Leon's separately
ruleset: mafia
start: night 1
seats: {A: commander, B: sniper, C: leon, D: mafia, E: mafia}
extras: {citizen: 4}
steps:
  - [B, use, E]
  - [C, use, D]
  - [A, use, cancel]
  - [A, use, approve]
  - until: day 2
  - expect: {dead: [E], uses: {C: {snipe: 2}}}
---
name: Blocked, he is not asked
ruleset: mafia
start: night 1
seats: {A: commander, B: sniper, C: matador}
extras: {citizen: 4}
steps:
  - [B, use, D]
  - [C, use, A]
  - refused: [A, use, cancel]
  - until: day 2
  - expect: {dead: [B]}
---
name: A blocked shot is not put to him
ruleset: mafia
start: night 1
seats: {A: commander, B: sniper, C: matador}
extras: {citizen: 4}
steps:
  - [B, use, D]
  - [C, use, B]
  - refused: [A, use, cancel]
---
name: His pause is held even when he is out
ruleset: mafia
start: day 1
seats: {A: commander, B: sniper, C: mafia}
extras: {citizen: 4}
steps:
  - execute: A
  - close
  - expect: {step: second-call}
