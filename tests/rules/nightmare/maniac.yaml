name: A blocked Maniac's fire takes the target and the target's visitors
ruleset: nightmare
start: night 1
seats: {A: maniac, B: rusalka, C: townsman, D: holy-father}
extras: {townsman: 3, jester: 1}
steps:
  - [B, use, A]
  - [A, arson, C]
  - [D, use, C]
  - fix: [arson, hit]
  - until: day 1
  - expect: {dead: [C, D], explained: [D was a visitor], told: {D: [C is a believer]}}
---
name: Each victim's own guard counts, and the guard himself burns
ruleset: nightmare
start: night 1
seats: {A: maniac, B: king, C: musketeer, D: white-mage}
extras: {townsman: 3, jester: 1}
steps:
  - [A, arson, B]
  - [C, use, B]
  - [D, use, C]
  - fix: [arson, hit]
  - fix: [counterstrike, hit]
  - until: day 1
  - expect: {dead: [A], told: {C: [revived]}}
---
name: On a miss nobody is attacked, and no guard rolls
ruleset: nightmare
start: night 1
seats: {A: maniac, B: king, C: musketeer}
extras: {townsman: 3, jester: 1}
steps:
  - [A, arson, B]
  - [C, use, B]
  - fix: [arson, miss]
  - until: day 1
  - expect: {dead: [], explained: [failed its 75% roll], told: {D: [arson]}}
---
name: Blocks, truces and comparisons are visits; set-ups, pranks and dropped actions are not
ruleset: nightmare
start: night 1
seats:
  A: maniac
  B: townsman
  C: rusalka
  D: fairy
  E: analyst
  F: jester
  G: seer
  H: inquisitor
extras: {townsman: 3, jester: 1}
steps:
  - [A, arson, B]
  - [C, use, B]
  - [D, reconciliation, B, I, J]
  - [E, use, B, I]
  - [F, use, B]
  - [G, use, B]
  - [H, torture, G]
  - fix: [arson, hit]
  - until: day 1
  - expect: {dead: [B, C, D, E]}
---
name: A prank is no visit
ruleset: nightmare
start: night 1
seats: {A: maniac, B: townsman, C: chort}
extras: {townsman: 3, jester: 1}
steps:
  - [A, arson, B]
  - [C, use, B]
  - fix: [arson, hit]
  - until: day 1
  - expect: {dead: [B]}
---
name: A visitor who is reconciled with him is spared
ruleset: nightmare
start: night 1
seats: {A: maniac, B: townsman, C: seer, D: fairy}
extras: {townsman: 3, jester: 1}
steps:
  - [A, arson, B]
  - [C, use, B]
  - [D, reconciliation, A, C, D]
  - fix: [arson, hit]
  - until: day 1
  - expect: {dead: [B]}
---
name: Cannibalism can be blocked
ruleset: nightmare
start: night 1
seats: {A: maniac, B: rusalka}
extras: {townsman: 3, jester: 1}
steps:
  - [A, cannibalism, C]
  - [B, use, A]
  - until: day 1
  - expect: {dead: []}
