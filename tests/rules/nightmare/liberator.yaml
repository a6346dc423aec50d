name: He frees a player from Torture and Love Charms at once
ruleset: nightmare
start: night 1
seats: {A: liberator, B: warlock, C: inquisitor, D: rusalka}
extras: {townsman: 3, jester: 1}
steps:
  - [A, use, B]
  - [C, torture, B]
  - [D, use, B]
  - [B, kill, E]
  - until: day 1
  - expect:
      dead: [E]
      prompts: {B: [vote, doll]}
      not_told: {B: [tortured], F: [Liberat]}
---
name: A curse still rolls that night, and ends at dawn
ruleset: nightmare
start: night 1
seats: {A: liberator, B: seer, C: necromancer}
extras: {townsman: 3, jester: 1}
steps:
  - [C, curse, B]
  - until: night 2
  - [A, use, B]
  - [B, use, C]
  - fix: [cursed, miss]
  - until: day 2
  - expect: {told: {B: [did not work]}, holds: {B: not mark:cursed}}
---
name: He also ends a curse that is laid the same night
ruleset: nightmare
start: night 1
seats: {A: liberator, B: seer, C: necromancer}
extras: {townsman: 3, jester: 1}
steps:
  - [C, curse, B]
  - [A, use, B]
  - until: night 2
  - expect: {holds: {B: not mark:cursed}}
---
name: A blocked Liberator frees nobody
ruleset: nightmare
start: night 1
seats: {A: liberator, B: warlock, C: inquisitor, D: rusalka}
extras: {townsman: 3, jester: 1}
steps:
  - [A, use, B]
  - [C, torture, B]
  - [D, use, A]
  - [B, kill, E]
  - until: day 1
  - expect: {dead: []}
