name: All that is aimed at either lands on the other
ruleset: forum
start: night 1
seats: {A: goon, B: bus-driver, C: doctor, D: cop}
extras: {townie: 4}
steps:
  - [A, kill, E]
  - [B, use, E, F]
  - [C, use, E]
  - [D, use, F]
  - until: day 2
  - expect: {dead: []}
  - until: night 2
  - [A, kill, E]
  - [B, use, A, E]
  - until: day 3
  - expect: {dead: [A]}
---
name: A swap with a Commuter in it fails
ruleset: forum
start: night 1
seats: {A: goon, B: bus-driver, C: commuter}
extras: {townie: 4}
steps:
  - [A, kill, D]
  - [B, use, C, D]
  - [C, use]
  - until: day 2
  - expect: {dead: [D]}
---
name: Two swaps of the same players cancel out
ruleset: forum
start: night 1
seats: {A: goon, B: bus-driver, C: bus-driver}
extras: {townie: 4}
steps:
  - [A, kill, D]
  - [B, use, D, E]
  - [C, use, E, D]
  - until: day 2
  - expect: {dead: [D]}
---
name: The first one's action lands on the second, whom the Redirector does not visit
ruleset: forum
start: night 1
seats: {A: goon, B: redirector, C: tracker}
extras: {townie: 4}
steps:
  - [A, kill, D]
  - [B, use, A, E]
  - [C, use, B]
  - until: day 2
  - expect: {dead: [E], told: {C: [B visited A.]}}
---
name: A redirected action is swapped once
ruleset: forum
start: night 1
seats: {A: goon, B: redirector, C: bus-driver}
extras: {townie: 4}
steps:
  - [A, kill, D]
  - [B, use, A, E]
  - [C, use, E, F]
  - until: day 2
  - expect: {dead: [F]}
---
name: A swapped investigator is not told of the swap
ruleset: forum
start: night 1
seats: {A: goon, B: bus-driver, C: cop, D: tracker}
extras: {townie: 4}
steps:
  - [A, kill, F]
  - [B, use, A, E]
  - [C, use, E]
  - [D, use, E]
  - until: day 2
  - expect: {told: {C: [E is not town], D: [E visited F]}, not_told: {C: [A is]}}
