name: The heir of a lynched Gravedigger gets that Night's report
ruleset: witchhunt
seats: {A: apprentice, G: [gravedigger, spy], J: judge, W: [fanatic, witch]}
extras: {fanatic: 3}
steps:
  - [A, use, gravedigger]
  - expect: {told: {A: [G’s role is Gravedigger.]}, not_told: {A: [J’s role]}}
  - execute: G
  - until: night 1
  - expect: {told: {A: [their assignment is Spy]}, roles: {A: apprentice}}
---
name: There is no report while the Gravedigger lives
ruleset: witchhunt
seats: {A: apprentice, G: gravedigger, J: judge, W: [fanatic, witch]}
extras: {fanatic: 3}
steps:
  - [A, use, gravedigger]
  - execute: B
  - until: night 1
  - expect: {not_told: {A: [B’s role]}}
---
name: The Judge's heir may pick in advance, which counts once the Judge is dead
ruleset: witchhunt
seats: {A: apprentice, G: gravedigger, J: judge, W: [fanatic, witch]}
extras: {fanatic: 3}
steps:
  - [A, use, judge]
  - [A, use, B]
  - until: night 1
  - expect: {dead: []}
  - [A, use, C]
  - [W, kill, J]
  - until: night 2
  - expect: {deaths: [J, C], told: {D: [The Judge orders]}}
---
name: The choice can be made until Day 1 closes, even of a master who has died
ruleset: witchhunt
seats: {A: apprentice, G: gravedigger, J: judge, W: [fanatic, witch]}
extras: {fanatic: 1}
steps:
  - votes: {J: [G, W, B]}
  - [A, use, judge]
  - expect: {told: {A: [J’s role is Judge]}}
---
name: There is no choice after Day 1
ruleset: witchhunt
seats: {A: apprentice, G: gravedigger, J: judge, W: [fanatic, witch]}
steps:
  - until: day 2
  - refused: [A, use, judge]
