name: Neither a block nor a guard stops the potion, which kills at the end of the next night
ruleset: nightmare
start: night 1
seats: {A: witch, B: king, C: rusalka, D: musketeer}
extras: {townsman: 3, jester: 1}
steps:
  - [A, use, B]
  - [C, use, A]
  - [D, use, B]
  - until: day 1
  - [B, vote, no-one]
  - expect: {dead: [], not_told: {B: [poisoned]}}
  - until: night 2
  - [D, use, B]
  - until: day 2
  - expect: {dead: [B], told: {C: ["B, dead of poison"]}}
---
name: Healing on the night of the dose does nothing
ruleset: nightmare
start: night 1
seats: {A: witch, B: king, C: white-mage}
extras: {townsman: 3, jester: 1}
steps:
  - [A, use, B]
  - [C, use, B]
  - until: day 2
  - expect: {dead: [B]}
---
name: Healing on the night that it strikes ends the poison
ruleset: nightmare
start: night 1
seats: {A: witch, B: king, C: white-mage}
extras: {townsman: 3, jester: 1}
steps:
  - [A, use, B]
  - until: night 2
  - [C, use, B]
  - until: day 3
  - expect: {dead: [], told: {B: [revived]}}
---
name: Under Torture she still poisons, and her death does not stop it
ruleset: nightmare
start: night 1
seats: {A: witch, B: townsman, C: inquisitor}
extras: {townsman: 3, jester: 1}
steps:
  - [A, use, B]
  - [C, torture, A]
  - until: day 1
  - refused: [A, vote, B]
  - execute: A
  - until: day 2
  - expect: {deaths: [A, B]}
---
name: A second dose changes nothing
ruleset: nightmare
options: {poison_uses_kill: no}
start: night 1
seats: {A: witch, B: witch, C: vampire}
extras: {townsman: 6}
steps:
  - [A, use, C]
  - [B, use, C]
  - until: day 2
  - expect: {dead: []}
  - [A, vote, no-one]
  - until: night 3
  - [A, use, D]
  - until: night 4
  - [A, use, D]
  - until: day 4
  - expect: {dead: [D]}
---
name: The host may have poison kill the same night, apart from the faction's kill
ruleset: nightmare
options: {poison_delay: same-night, poison_uses_kill: no}
start: night 1
seats: {A: witch, B: warlock}
extras: {townsman: 6}
steps:
  - [A, use, C]
  - [B, kill, D]
  - until: day 1
  - expect: {dead: [C, D]}
