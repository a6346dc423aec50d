name: A curse covers the three following nights, and its victim is not told
ruleset: nightmare
start: night 1
seats: {A: necromancer, B: seer}
extras: {townsman: 3, jester: 1}
steps:
  - [A, curse, B]
  - [B, use, C]
  - until: night 2
  - [B, use, D]
  - fix: [cursed, miss]
  - until: day 2
  - execute: C
  - until: night 4
  - [B, use, E]
  - fix: [cursed, hit]
  - until: night 5
  - expect:
      told: {B: [C is human, did not work, E is human]}
      not_told: {B: [cursed]}
      holds: {B: not mark:cursed}
---
name: A new curse restarts the count
ruleset: nightmare
start: night 1
seats: {A: necromancer, B: seer}
extras: {townsman: 6}
steps:
  - [A, curse, B]
  - until: night 2
  - [A, curse, B]
  - until: night 3
  - [A, kill, C]
  - until: night 5
  - expect: {holds: {B: mark:cursed}}
  - until: night 6
  - expect: {holds: {B: not mark:cursed}}
---
name: A curse leaves the faction's kill to the others
ruleset: nightmare
start: night 1
seats: {A: necromancer, B: warlock}
extras: {townsman: 6}
steps:
  - [B, kill, C]
  - [A, curse, D]
  - until: day 1
  - expect: {dead: [C], holds: {D: mark:cursed}}
---
name: Even an unblockable act has to roll
ruleset: nightmare
start: night 1
seats: {A: necromancer, B: maniac}
extras: {townsman: 3, jester: 1}
steps:
  - [A, curse, B]
  - until: night 2
  - [B, arson, C]
  - fix: [cursed, miss]
  - until: day 2
  - expect: {dead: []}
