name: His guard holds against every attack, and he rolls once for each attacker
ruleset: nightmare
start: night 1
seats: {A: musketeer, B: townsman, C: warlock, D: maniac}
extras: {townsman: 3, jester: 1}
steps:
  - [A, protect, B]
  - [C, kill, B]
  - [D, cannibalism, B]
  - fix: [counterstrike, hit]
  - fix: [counterstrike, miss]
  - until: day 1
  - expect:
      dead: [C]
      told: {B: ["C, run through by a blade"]}
      explained: [B was protected by A’s Guard on B, Counterstrike on D failed]
---
name: A guard on the attacker does not stop the blade
ruleset: nightmare
start: night 1
seats: {A: musketeer, B: townsman, C: warlock, D: leshy}
extras: {townsman: 3, jester: 1}
steps:
  - [A, use, B]
  - [C, kill, B]
  - [D, use, C]
  - fix: [counterstrike, hit]
  - until: day 1
  - expect: {dead: [C]}
---
name: Curses and blocks pass him, and are not attacks
ruleset: nightmare
start: night 1
seats: {A: musketeer, B: seer, C: necromancer, D: rusalka}
extras: {townsman: 3, jester: 1}
steps:
  - [A, use, B]
  - [C, curse, B]
  - [D, use, B]
  - [B, use, A]
  - until: day 1
  - expect: {dead: [], holds: {B: mark:cursed}, told: {B: [did not work]}}
---
name: He guards even on the night that he is killed
ruleset: nightmare
start: night 1
seats: {A: musketeer, B: townsman, C: warlock, D: maniac}
extras: {townsman: 3, jester: 1}
steps:
  - [A, use, B]
  - [C, kill, A]
  - [D, kill, B]
  - fix: [counterstrike, hit]
  - until: day 1
  - expect: {dead: [A, D]}
---
name: A blocked Musketeer guards nobody
ruleset: nightmare
start: night 1
seats: {A: musketeer, B: townsman, C: warlock, D: rusalka}
extras: {townsman: 3, jester: 1}
steps:
  - refused: [A, use, A]
  - [A, use, B]
  - [D, use, A]
  - [C, kill, B]
  - until: day 1
  - expect: {dead: [B]}
