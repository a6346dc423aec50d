name: He rolls once however many attack, and the ward is safe even if he dies
ruleset: nightmare
start: night 1
seats: {A: leshy, B: townsman, C: warlock, D: maniac}
extras: {townsman: 3, jester: 1}
steps:
  - [A, protect, B]
  - [C, kill, B]
  - [D, kill, B]
  - fix: [sacrifice, hit]
  - until: day 1
  - expect: {dead: [A], told: {B: ["A, died on guard"]}}
---
name: He may survive the attack on his ward
ruleset: nightmare
start: night 1
seats: {A: leshy, B: townsman, C: warlock, D: maniac}
extras: {townsman: 3, jester: 1}
steps:
  - [A, protect, B]
  - [C, kill, B]
  - [D, kill, B]
  - fix: [sacrifice, miss]
  - until: day 1
  - expect: {dead: []}
---
name: Two guards on one ward both roll
ruleset: nightmare
start: night 1
seats: {A: leshy, B: townsman, C: warlock, D: musketeer}
extras: {townsman: 3, jester: 1}
steps:
  - [A, use, B]
  - [D, use, B]
  - [C, kill, B]
  - fix: [sacrifice, hit]
  - fix: [counterstrike, hit]
  - until: day 1
  - expect: {dead: [A, C]}
---
name: Forest Fiends do not know one another
ruleset: nightmare
start: night 1
seats: {A: leshy, B: rusalka}
extras: {townsman: 3, jester: 1}
steps:
  - expect: {speaks: {A: []}, not_told: {A: [You know, "B’s role"]}}
