name: A Doctor stops one kill
ruleset: forum
start: night 1
seats: {A: goon, B: vigilante, C: doctor}
extras: {townie: 4}
steps:
  - [A, kill, D]
  - [C, use, D]
  - until: day 2
  - expect: {dead: []}
  - until: night 2
  - [A, kill, D]
  - [B, use, D]
  - [C, use, D]
  - until: day 3
  - expect: {dead: [D]}
---
name: Two Doctors stop two
ruleset: forum
start: night 1
seats: {A: goon, B: vigilante, C: doctor, D: doctor}
extras: {townie: 4}
steps:
  - [A, kill, E]
  - [B, use, E]
  - [C, use, E]
  - [D, use, E]
  - until: day 2
  - expect: {dead: []}
---
name: A Jailkeeper blocks, and protects from every kill
ruleset: forum
start: night 1
seats: {A: goon, B: vigilante, C: jailkeeper, D: cop}
extras: {townie: 4}
steps:
  - [A, kill, D]
  - [B, use, D]
  - [C, use, D]
  - [D, use, A]
  - until: day 2
  - expect: {dead: [], told: {D: [no result]}}
---
name: A Bodyguard dies in the victim's place
ruleset: forum
start: night 1
seats: {A: goon, B: bodyguard}
extras: {townie: 4}
steps:
  - [A, kill, C]
  - [B, use, C]
  - until: day 2
  - expect: {dead: [B]}
---
name: A Bodyguard stops only one kill
ruleset: forum
start: night 1
seats: {A: goon, B: bodyguard, C: vigilante}
extras: {townie: 4}
steps:
  - [A, kill, D]
  - [B, use, D]
  - [C, use, D]
  - until: day 2
  - expect: {dead: [B, D]}
---
name: A Bodyguard lives if a Doctor has saved the victim
ruleset: forum
start: night 1
seats: {A: goon, B: bodyguard, C: doctor}
extras: {townie: 4}
steps:
  - [A, kill, D]
  - [B, use, D]
  - [C, use, D]
  - until: day 2
  - expect: {dead: []}
---
name: Bulletproof survives every night kill, but not the vote
ruleset: forum
start: night 1
seats: {A: goon, B: vigilante, C: bulletproof}
extras: {townie: 4}
steps:
  - [A, kill, C]
  - [B, use, C]
  - until: day 2
  - expect: {dead: []}
  - execute: C
  - expect: {dead: [C]}
---
name: A Commuter who stays at home can be killed
ruleset: forum
start: night 1
seats: {A: goon, B: commuter}
extras: {townie: 4}
steps:
  - [A, kill, B]
  - until: day 2
  - expect: {dead: [B]}
