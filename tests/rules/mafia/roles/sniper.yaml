name: He puts out a mafia member each night
ruleset: mafia
start: night 1
seats: {A: sniper, B: mafia, C: mafia, D: mafia}
extras: {citizen: 5}
steps:
  - [A, use, B]
  - until: night 2
  - [A, use, C]
  - until: day 3
  - expect: {deaths: [B, C]}
---
name: He leaves for shooting a citizen, even a saved one
ruleset: mafia
start: night 1
seats: {A: sniper, B: doctor, C: mafia}
extras: {citizen: 4}
steps:
  - [A, use, D]
  - [B, use, D]
  - until: day 2
  - expect: {dead: [A], explained: [A fell to a shot at a citizen]}
---
name: A limited bullet is spent on the Godfather too
ruleset: mafia
options: {sniper_bullets: 1}
start: night 1
seats: {A: sniper, B: godfather}
extras: {citizen: 4}
steps:
  - [A, use, B]
  - until: night 2
  - refused: [A, use, B]
