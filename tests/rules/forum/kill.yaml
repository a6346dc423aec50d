name: The kill belongs to whoever ordered it last
ruleset: forum
start: night 1
seats: {A: goon, B: goon, C: tracker, D: watcher}
extras: {townie: 4}
steps:
  - [A, kill, E]
  - [B, kill, F]
  - [C, use, A]
  - [D, use, F]
  - until: day 2
  - expect: {dead: [F], told: {C: [A went nowhere], D: [F was visited by B]}}
---
name: A pass or a withdrawal leaves the earlier order standing
ruleset: forum
start: night 1
seats: {A: goon, B: goon, C: goon}
extras: {townie: 6}
steps:
  - [A, kill, E]
  - [B, kill, F]
  - [B, withdraw, kill]
  - [C, pass]
  - until: day 2
  - expect: {dead: [E]}
---
name: Blocking the carrier stops the kill
ruleset: forum
start: night 1
seats: {A: goon, B: goon, C: roleblocker}
extras: {townie: 4}
steps:
  - [A, kill, E]
  - [B, kill, E]
  - [C, use, B]
  - until: day 2
  - expect: {dead: []}
---
name: Blocking another member does not
ruleset: forum
start: night 1
seats: {A: goon, B: goon, C: roleblocker}
extras: {townie: 4}
steps:
  - [A, kill, E]
  - [B, kill, E]
  - [C, use, A]
  - until: day 2
  - expect: {dead: [E]}
---
name: With multitasking the carrier also uses their own ability
ruleset: forum
start: night 1
seats: {A: mafia roleblocker, B: doctor}
extras: {townie: 4}
steps:
  - [A, kill, C]
  - [A, use, B]
  - [B, use, C]
  - until: day 2
  - expect: {dead: [C]}
---
name: Without it, the kill takes the place of that ability
ruleset: forum
options: {multitasking: false}
start: night 1
seats: {A: mafia roleblocker, B: doctor}
extras: {townie: 4}
steps:
  - [A, use, B]
  - [A, kill, C]
  - refused: [A, use, B]
  - [B, use, C]
  - until: day 2
  - expect: {dead: []}
---
name: Once another takes the kill over, the ability is back
ruleset: forum
options: {multitasking: false}
start: night 1
seats: {A: mafia roleblocker, B: doctor, C: goon}
extras: {townie: 4}
steps:
  - [A, kill, D]
  - [C, kill, D]
  - [A, use, B]
  - [B, use, D]
  - until: day 2
  - expect: {dead: [D]}
---
name: Being killed stops nobody's action, and all kills look alike
ruleset: forum
start: night 1
seats: {A: goon, B: vigilante, C: cop, D: serial-killer}
extras: {townie: 4}
steps:
  - [A, kill, B]
  - [B, use, A]
  - [C, use, A]
  - [D, use, C]
  - until: day 2
  - expect: {dead: [A, B, C], told: {C: [A is not town]}, not_told: {E: [Shoot, Stab, kills]}}
---
name: Nobody chooses themself
ruleset: forum
start: night 1
seats: {A: goon, B: doctor, C: bus-driver, D: redirector, E: watcher}
extras: {townie: 4}
steps:
  - refused: [A, kill, A]
  - refused: [B, use, B]
  - refused: [C, use, C, A]
  - refused: [D, use, A, D]
  - refused: [D, use, A, A]
  - refused: [E, use, E]
