name: His save stops the Sniper, who lives and has spent a bullet
ruleset: mafia
options: {sniper_bullets: 2}
start: night 1
seats: {A: dr-lecter, B: mafia, C: sniper}
extras: {citizen: 4}
steps:
  - [A, use, B]
  - [C, use, B]
  - until: day 2
  - expect: {dead: [], uses: {C: {snipe: 1}}}
---
name: He saves only the mafia, and himself once
ruleset: mafia
start: night 1
seats: {A: dr-lecter, B: mafia, C: sniper}
extras: {citizen: 4}
steps:
  - refused: [A, use, C]
  - [A, use, A]
  - until: night 2
  - refused: [A, use, A]
  - [A, use, B]
  - until: night 3
  - [A, use, B]
---
name: His save stops Leon but not Zodiac
ruleset: mafia
start: night 1
seats: {A: dr-lecter, B: mafia, C: leon, D: zodiac}
extras: {citizen: 4}
steps:
  - [A, use, B]
  - [C, use, B]
  - until: night 2
  - expect: {dead: []}
  - [A, use, B]
  - [D, use, B]
  - until: day 3
  - expect: {dead: [B]}
