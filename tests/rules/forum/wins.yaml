name: The town wins only once the Serial Killer is dead too
ruleset: forum
seats: {A: goon, B: serial-killer}
extras: {townie: 4}
steps:
  - execute: A
  - expect: {winners: null}
  - until: day 2
  - execute: B
  - expect: {winners: [C, D, E, F]}
---
name: The mafia win at half
ruleset: forum
start: night 1
seats: {A: goon, B: goon}
extras: {townie: 3}
steps:
  - [A, kill, C]
  - until: day 2
  - expect: {winners: [A, B]}
---
name: They do not while a Serial Killer lives
ruleset: forum
start: night 1
seats: {A: goon, B: goon, C: serial-killer}
extras: {townie: 2}
steps:
  - [A, kill, D]
  - until: day 2
  - expect: {winners: null}
---
name: The Serial Killer wins as one of the last two
ruleset: forum
start: night 1
seats: {A: goon, B: serial-killer}
extras: {townie: 2}
steps:
  - [A, kill, C]
  - [B, use, D]
  - until: day 2
  - expect: {winners: [B]}
---
name: If all are dead it is a draw
ruleset: forum
start: night 1
seats: {A: goon, B: serial-killer, C: vigilante}
steps:
  - [A, kill, B]
  - [B, use, C]
  - [C, use, A]
  - until: day 2
  - expect: {dead: [A, B, C], winners: []}
---
name: Three days and nights with no death are a draw
ruleset: forum
seats: {A: goon}
extras: {townie: 4}
steps:
  - until: night 3
  - expect: {winners: null}
  - until: day 4
  - expect: {winners: []}
---
name: They are counted from the last death
ruleset: forum
seats: {A: goon, B: cop}
extras: {townie: 4}
steps:
  - execute: B
  - until: day 4
  - expect: {winners: null}
  - until: night 4
  - expect: {winners: []}
