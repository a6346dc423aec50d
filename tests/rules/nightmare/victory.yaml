name: Ghouls with half the votes win, along with a living Jester
ruleset: nightmare
start: day 1
seats: {A: [king, ghoul], B: townsman, C: jester}
steps:
  - expect: {winners: [A, C]}
---
name: A living churchman keeps the Ghouls from winning
ruleset: nightmare
start: day 1
seats: {A: [king, ghoul], B: vampire, C: holy-father}
steps:
  - expect: {winners: null}
---
name: The King's double vote counts against the Warlocks
ruleset: nightmare
start: day 1
seats: {A: warlock, B: witch, C: king, D: townsman}
steps:
  - expect: {winners: null}
---
name: Warlocks win with half the votes, and dead Jesters do not share it
ruleset: nightmare
start: night 1
seats: {A: warlock, B: witch, C: jester, D: townsman, E: townsman}
steps:
  - [A, kill, C]
  - until: day 1
  - expect: {winners: [A, B]}
---
name: Warlocks share their win with the Jesters while one lives
ruleset: nightmare
start: night 1
seats: {A: warlock, B: witch, C: jester, D: joker, E: townsman}
steps:
  - [A, kill, C]
  - until: day 1
  - expect: {winners: [A, B, C, D]}
---
name: The Maniac shares his win with the Jesters
ruleset: nightmare
start: day 1
seats: {A: maniac, B: jester}
steps:
  - expect: {winners: [A, B]}
---
name: The Maniac wins alone
ruleset: nightmare
start: night 1
seats: {A: maniac, B: king}
steps:
  - [A, kill, B]
  - until: day 1
  - expect: {winners: [A]}
---
name: The town has not won while a Jester lives, and then wins with the Fiends
ruleset: nightmare
start: day 1
seats: {A: king, B: leshy, C: joker}
steps:
  - expect: {winners: null}
  - execute: C
  - expect: {winners: [A, B]}
---
name: Dead Fiends share the town's win, and a pending poison does not delay it
ruleset: nightmare
start: night 1
seats: {A: townsman, B: townsman, C: leshy, D: witch, E: maniac}
steps:
  - [E, kill, C]
  - until: day 1
  - execute: E
  - until: night 2
  - [D, use, A]
  - until: day 2
  - execute: D
  - expect: {winners: [A, B, C]}
---
name: Jesters win when only they are left
ruleset: nightmare
start: day 1
seats: {A: jester, B: joker}
steps:
  - expect: {winners: [A, B]}
---
name: A converted Maniac is a ghoul and nothing else
ruleset: nightmare
start: night 1
seats: {A: vampire, B: maniac, C: townsman, D: townsman}
steps:
  - [A, use, B]
  - until: day 1
  - expect: {winners: [A, B]}
---
name: With nobody alive it is a draw
ruleset: nightmare
start: night 1
seats: {A: maniac, B: warlock}
steps:
  - [A, kill, B]
  - [B, kill, A]
  - until: day 1
  - expect: {winners: []}
---
name: Three quiet nights and days are a draw
ruleset: nightmare
seats: {A: warlock}
extras: {townsman: 3, jester: 1}
steps:
  - until: day 3
  - expect: {winners: null}
  - close
  - expect: {winners: [], phase: day 3}
---
name: A Conversion restarts the count towards a draw
ruleset: nightmare
start: night 1
seats: {A: vampire}
extras: {townsman: 5}
steps:
  - until: night 2
  - [A, use, B]
  - until: day 4
  - close
  - expect: {winners: null}
  - until: day 5
  - expect: {winners: [], phase: day 5}
---
name: A pending poison puts the draw off
ruleset: nightmare
start: night 1
seats: {A: witch}
extras: {townsman: 3, jester: 1}
steps:
  - until: night 3
  - [A, use, B]
  - until: day 4
  - expect: {winners: null, dead: [B]}
