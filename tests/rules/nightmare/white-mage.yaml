name: Healing undoes every death of that night, and the paper gives no name
ruleset: nightmare
start: night 1
seats: {A: white-mage, B: townsman, C: warlock, D: maniac}
extras: {townsman: 3, jester: 1}
steps:
  - [A, use, B]
  - [C, kill, B]
  - [D, kill, B]
  - until: day 1
  - expect:
      dead: []
      told: {B: ["You died tonight, and were revived"], E: [given up for dead]}
      not_told: {A: [You died], E: ["B, "]}
---
name: Healing somebody who was in no danger revives nobody
ruleset: nightmare
start: night 1
seats: {A: white-mage, B: townsman}
extras: {townsman: 3, jester: 1}
steps:
  - refused: [A, use, A]
  - [A, use, B]
  - until: day 1
  - expect: {not_told: {B: [revived]}}
---
name: Healing lifts a curse that is laid the same night
ruleset: nightmare
start: night 1
seats: {A: white-mage, B: seer, C: necromancer}
extras: {townsman: 3, jester: 1}
steps:
  - [A, use, B]
  - [C, curse, B]
  - until: night 2
  - expect: {holds: {B: not mark:cursed}}
---
name: Healing does not undo a Conversion
ruleset: nightmare
start: night 1
seats: {A: white-mage, B: townsman, C: vampire}
extras: {townsman: 3, jester: 1}
steps:
  - [A, use, B]
  - [C, use, B]
  - until: day 1
  - expect: {holds: {B: side:ghouls and mark:eternal-curse}}
---
name: The host may let him heal himself once
ruleset: nightmare
options: {mage_self_heal: once}
start: night 1
seats: {A: white-mage, B: warlock}
extras: {townsman: 3, jester: 1}
steps:
  - [A, use, A]
  - [B, kill, A]
  - until: night 2
  - expect: {dead: []}
  - refused: [A, use, A]
  - [A, use, B]
