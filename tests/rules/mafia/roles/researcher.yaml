name: The tie ends at the next dusk
ruleset: mafia
start: night 1
seats: {A: researcher, B: mafia, C: mafia}
extras: {citizen: 5}
steps:
  - [A, use, B]
  - until: night 2
  - [B, kill, A]
  - until: day 3
  - expect: {dead: [A]}
---
name: The tie works one way only
ruleset: mafia
start: night 1
seats: {A: researcher, B: mafia, C: mafia}
extras: {citizen: 5}
steps:
  - [A, use, B]
  - until: day 2
  - execute: B
  - expect: {dead: [B]}
---
name: It does not pull a citizen or Zodiac
ruleset: mafia
start: night 1
seats: {A: researcher, B: researcher, C: mafia, D: zodiac}
extras: {citizen: 5}
steps:
  - [A, use, D]
  - [B, use, E]
  - [C, kill, A]
  - until: day 2
  - execute: B
  - expect: {dead: [A, B]}
---
name: No save stops it
ruleset: mafia
start: night 1
seats: {A: researcher, B: mafia, C: dr-lecter, D: doctor}
extras: {citizen: 5}
steps:
  - [A, use, B]
  - [C, use, B]
  - [D, use, B]
  - [B, kill, A]
  - until: day 2
  - expect: {dead: [A, B], explained: [B fell to the Researcher’s tie]}
