name: A real gun puts out a citizen at no cost to its holder, and fires once
ruleset: mafia
start: night 1
seats: {A: gunslinger, B: mafia}
extras: {citizen: 5}
steps:
  - [A, use, C, real]
  - until: day 2
  - expect: {told: {C: [You were given a gun]}, not_told: {C: [real, A chooses], D: [given a gun]}}
  - [C, use, D]
  - expect: {dead: [D]}
  - refused: [C, fire, E]
---
name: A blank is announced as a blank
ruleset: mafia
start: night 1
seats: {A: gunslinger, B: mafia}
extras: {citizen: 4}
steps:
  - [A, use, C, blank]
  - until: day 2
  - [C, shoot, B]
  - expect: {dead: [], told: {D: [C fires a gun at B, blank]}}
---
name: He has two blanks, and cannot arm himself
ruleset: mafia
start: night 1
seats: {A: gunslinger, B: mafia}
extras: {citizen: 4}
steps:
  - refused: [A, use, A, real]
  - [A, use, C, blank]
  - until: night 2
  - [A, use, C, blank]
  - until: night 3
  - refused: [A, use, C, blank]
  - [A, use, C, real]
---
name: A gun cannot be fired once the vote is open, and is lost at night
ruleset: mafia
start: night 1
seats: {A: gunslinger, B: mafia}
extras: {citizen: 4}
steps:
  - [A, use, C, real]
  - until: day 2
  - reach: first-vote
  - refused: [C, fire, B]
  - until: day 3
  - refused: [C, fire, B]
---
name: A real gun puts out Zodiac
ruleset: mafia
start: night 1
seats: {A: gunslinger, B: mafia, C: zodiac}
extras: {citizen: 4}
steps:
  - [A, use, D, real]
  - until: day 2
  - [D, fire, C]
  - expect: {dead: [C]}
