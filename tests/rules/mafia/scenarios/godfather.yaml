name: A wrong Sixth Sense does nothing, and takes the place of the shot
setup: mafia/godfather
start: night 1
seats: {A: godfather, B: mafia, C: leon, D: dr-watson}
extras: {citizen: 5}
steps:
  - refused: [A, sixth-sense, E, citizen]
  - [B, kill, E]
  - [A, use, C, dr-watson]
  - until: day 2
  - expect: {dead: []}
---
name: His vest stops Leon once
setup: mafia/godfather
start: night 1
seats: {A: godfather, B: mafia, C: leon}
extras: {citizen: 5}
steps:
  - [C, use, A]
  - until: night 2
  - expect: {dead: []}
  - [C, use, A]
  - until: day 3
  - expect: {dead: [A]}
---
name: Sixth Sense puts out Nostradamus
setup: mafia/godfather
start: night 1
seats: {A: godfather, B: nostradamus}
extras: {citizen: 5}
steps:
  - [A, use, B, nostradamus]
  - until: day 2
  - expect: {dead: [B]}
---
name: The mafia make one move, and his comes first
setup: mafia/godfather
start: night 1
seats: {A: godfather, B: saul-goodman, C: mafia, D: leon}
extras: {citizen: 6}
steps:
  - remove: C
  - [B, use, E]
  - [A, use, D, leon]
  - until: day 2
  - expect: {dead: [C, D], roles: {E: citizen}, uses: {B: {purchase: 1}}}
