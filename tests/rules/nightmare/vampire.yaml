name: A player who cannot be recruited is told nothing
ruleset: nightmare
start: night 1
seats: {A: vampire, B: holy-father}
extras: {townsman: 3, jester: 1}
steps:
  - [A, use, B]
  - until: day 1
  - expect:
      sides: {B: townsfolk}
      told: {A: [It did not work]}
      not_told: {B: [did not work, Ghouls]}
      dead: []
---
name: The Inquisitor is deadly to recruit, whatever Moonlight does
ruleset: nightmare
start: night 1
seats: {A: vampire, B: inquisitor}
extras: {townsman: 3, jester: 1}
steps:
  - [A, use, B]
  - until: day 1
  - expect: {dead: [A], sides: {B: townsfolk}, told: {B: ["A, found at a threshold"]}}
---
name: A guard does not stop a Conversion, and does not roll
ruleset: nightmare
start: night 1
seats: {A: vampire, B: leshy, C: musketeer}
extras: {townsman: 3, jester: 1}
steps:
  - [A, use, B]
  - [C, use, B]
  - until: day 1
  - expect: {dead: [], roles: {B: leshy}, sides: {B: ghouls}, told: {A: [It worked]}}
  - until: night 2
  - refused: [A, use, B]
---
name: Moonlight stops only one of two kills, and his Conversion stands
ruleset: nightmare
start: night 1
seats: {A: vampire, B: warlock, C: maniac, D: townsman}
extras: {townsman: 3, jester: 1}
steps:
  - [A, use, D]
  - [B, kill, A]
  - [C, cannibalism, A]
  - until: day 1
  - expect: {dead: [A], sides: {D: ghouls}, prompts: {D: [vote]}}
---
name: Moonlight is kept while a guard holds, and he is told when it is spent
ruleset: nightmare
start: night 1
seats: {A: vampire, B: warlock, C: leshy}
extras: {townsman: 3, jester: 1}
steps:
  - [B, kill, A]
  - [C, use, A]
  - fix: [sacrifice, miss]
  - until: night 2
  - expect: {not_told: {A: [Moonlight]}}
  - [B, kill, A]
  - until: night 3
  - expect: {dead: [], told: {A: [Moonlight saved you]}}
  - [B, kill, A]
  - until: day 3
  - expect: {dead: [A]}
---
name: Moonlight absorbs a poison, but not an execution
ruleset: nightmare
start: night 1
seats: {A: vampire, B: vampire, C: witch}
extras: {townsman: 6}
steps:
  - [C, use, A]
  - until: day 2
  - execute: B
  - expect: {dead: [B], told: {A: [Moonlight saved you]}}
---
name: The host may make a deadly Conversion kill its target, guard or no guard
ruleset: nightmare
options: {deadly: target, guards_stop_conversion: yes}
start: night 1
seats: {A: vampire, B: inquisitor, C: musketeer}
extras: {townsman: 3, jester: 1}
steps:
  - [A, use, B]
  - [C, use, B]
  - until: day 1
  - expect: {dead: [B], sides: {B: townsfolk}}
---
name: The host may let Moonlight absorb a deadly Conversion
ruleset: nightmare
options: {moonlight_covers_deadly: yes}
start: night 1
seats: {A: vampire, B: inquisitor}
extras: {townsman: 3, jester: 1}
steps:
  - [A, use, B]
  - until: day 1
  - expect: {dead: []}
  - until: night 2
  - [A, use, B]
  - until: day 2
  - expect: {dead: [A]}
---
name: The host may let guards stop a Conversion as an attack
ruleset: nightmare
options: {guards_stop_conversion: yes}
start: night 1
seats: {A: vampire, B: townsman, C: leshy}
extras: {townsman: 3, jester: 1}
steps:
  - [A, use, B]
  - [C, use, B]
  - fix: [sacrifice, hit]
  - until: day 1
  - expect: {dead: [C], sides: {B: townsfolk}}
---
name: Of two recruiters the first in seat order has the player, and the record says so
ruleset: nightmare
define:
  roles:
    zealot:
      side: townsfolk
      abilities:
        - name: conversion
          effects: [{do: recruit, side: townsfolk, deadly: side:ghouls}]
start: night 1
seats: {A: vampire, B: zealot, C: townsman}
extras: {townsman: 5}
steps:
  - [B, use, C]
  - [A, use, C]
  - until: day 1
  - expect:
      dead: []
      sides: {C: ghouls}
      explained: ["recruiters act in seat order, and C had already been taken by A’s Conversion"]
