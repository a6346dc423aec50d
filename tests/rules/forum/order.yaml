name: A Roleblocker beats a Jailkeeper when they choose each other
ruleset: forum
start: night 1
seats: {A: jailkeeper, B: mafia roleblocker}
extras: {townie: 4}
steps:
  - [A, use, B]
  - [B, use, A]
  - [B, kill, C]
  - until: day 2
  - expect: {dead: [C], explained: [loop, B’s Block on A went first]}
---
name: A Jailkeeper whom nobody touches stops a Roleblocker
ruleset: forum
start: night 1
seats: {A: mafia roleblocker, B: jailkeeper, C: cop}
extras: {townie: 4}
steps:
  - [A, use, C]
  - [B, use, A]
  - [C, use, A]
  - until: day 2
  - expect: {told: {C: [A is not town]}}
---
name: In a chain, every other block works
ruleset: forum
start: night 1
seats: {A: mafia roleblocker, B: roleblocker, C: roleblocker, D: cop}
extras: {townie: 4}
steps:
  - [A, use, D]
  - [B, use, A]
  - [C, use, B]
  - [D, use, A]
  - until: day 2
  - expect: {told: {D: [no result]}}
---
name: A loop that is cut from outside is no loop
ruleset: forum
start: night 1
seats: {A: jailkeeper, B: mafia roleblocker, C: roleblocker, D: roleblocker}
extras: {townie: 4}
steps:
  - [A, use, B]
  - [B, use, A]
  - [C, use, A]
  - [D, use, C]
  - [B, kill, E]
  - until: day 2
  - expect: {dead: [E]}
---
name: Roleblockers who block each other both succeed
ruleset: forum
start: night 1
seats: {A: mafia roleblocker, B: roleblocker}
extras: {townie: 4}
steps:
  - [A, use, B]
  - [B, use, A]
  - [A, kill, C]
  - until: day 2
  - expect: {dead: [], explained: [went first, together]}
---
name: In a longer loop, equals still keep the natural order
ruleset: forum
start: night 1
seats: {A: roleblocker, B: roleblocker, C: jailkeeper, D: goon}
extras: {townie: 4}
steps:
  - [B, use, A]
  - [A, use, C]
  - [C, use, B]
  - [D, kill, B]
  - until: day 2
  - expect: {dead: []}
---
name: A Commuter beats a Roleblocker
ruleset: forum
start: night 1
seats: {A: mafia roleblocker, B: commuter}
extras: {townie: 4}
steps:
  - [A, use, B]
  - [A, kill, B]
  - [B, use]
  - until: day 2
  - expect: {dead: [], explained: [B’s Commute went first]}
---
name: A Bus Driver whom a Roleblocker chooses is blocked
ruleset: forum
start: night 1
seats: {A: mafia roleblocker, B: bus-driver}
extras: {townie: 4}
steps:
  - [A, use, B]
  - [A, kill, C]
  - [B, use, C, D]
  - until: day 2
  - expect: {dead: [C]}
---
name: A swap moves a block
ruleset: forum
start: night 1
seats: {A: mafia roleblocker, B: bus-driver, C: cop}
extras: {townie: 4}
steps:
  - [A, use, D]
  - [B, use, C, D]
  - [C, use, A]
  - until: day 2
  - expect: {told: {C: [no result]}}
---
name: A Redirector sends a block to another Roleblocker, who therefore waits
ruleset: forum
start: night 1
seats: {A: mafia roleblocker, B: roleblocker, C: redirector, D: cop}
extras: {townie: 4}
steps:
  - [A, use, D]
  - [B, use, E]
  - [C, use, B, A]
  - [D, use, A]
  - until: day 2
  - expect: {told: {D: [A is not town]}}
---
name: A Roleblocker beats a Redirector when they choose each other
ruleset: forum
start: night 1
seats: {A: mafia roleblocker, B: redirector}
extras: {townie: 4}
steps:
  - [A, use, B]
  - [A, kill, C]
  - [B, use, A, D]
  - until: day 2
  - expect: {dead: [C]}
---
name: A Redirector moves a Bus Driver, who then swaps nothing
ruleset: forum
start: night 1
seats: {A: goon, B: bus-driver, C: redirector}
extras: {townie: 4}
steps:
  - [A, kill, D]
  - [B, use, D, E]
  - [C, use, B, F]
  - until: day 2
  - expect: {dead: [D]}
---
name: A block that is sure to fail makes no loop
ruleset: forum
start: night 1
seats: {A: [jailkeeper, ascetic], B: mafia roleblocker}
extras: {townie: 4}
steps:
  - [A, use, B]
  - [B, use, A]
  - [B, kill, C]
  - until: day 2
  - expect: {dead: []}
