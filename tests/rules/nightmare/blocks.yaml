name: When two blockers pick each other, the Torture holds
ruleset: nightmare
start: night 1
seats: {A: rusalka, B: inquisitor}
extras: {townsman: 3, jester: 1}
steps:
  - [A, use, B]
  - [B, torture, A]
  - until: day 1
  - refused: [A, vote, B]
  - expect: {told: {A: [tortured, did not work]}}
---
name: A blocked blocker blocks nobody
ruleset: nightmare
start: night 1
seats: {A: rusalka, B: inquisitor, C: warlock, D: townsman}
extras: {townsman: 3, jester: 1}
steps:
  - [A, use, B]
  - [B, torture, C]
  - [C, kill, D]
  - until: day 1
  - expect: {dead: [D], prompts: {C: [vote, doll]}}
---
name: In a loop the liberation wins, and the charms that follow undo nothing
ruleset: nightmare
start: night 1
seats: {A: inquisitor, B: rusalka, C: liberator}
extras: {townsman: 3, jester: 1}
steps:
  - [A, torture, B]
  - [B, use, C]
  - [C, use, B]
  - until: day 1
  - [B, vote, A]
  - expect: {told: {A: [did not work]}, not_told: {B: [did not work], C: [did not work]}}
---
name: Between equals the lower seat wins
ruleset: nightmare
start: night 1
seats: {A: rusalka, B: rusalka}
extras: {townsman: 3, jester: 1}
steps:
  - [A, use, B]
  - [B, use, A]
  - until: day 1
  - expect: {told: {B: [did not work]}, not_told: {A: [did not work]}}
---
name: A blocker who fails a curse roll blocks nobody
ruleset: nightmare
start: night 1
seats: {A: [rusalka, ghoul], B: warlock}
extras: {townsman: 3, jester: 1}
steps:
  - [A, use, B]
  - [B, kill, C]
  - fix: [eternal-curse, miss]
  - until: day 1
  - expect: {dead: [C]}
