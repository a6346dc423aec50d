name: A convert keeps the role and changes everything else
ruleset: nightmare
start: night 1
seats: {A: vampire, B: musketeer, C: king}
extras: {townsman: 3, jester: 1}
steps:
  - [A, use, B]
  - until: day 1
  - expect:
      roles: {B: musketeer}
      holds: {B: nature:non-human and faith:heretic and recruitment:no}
      groups: {retinue: [C], ghouls: [A, B]}
      speaks: {B: [public, ghouls]}
      told: {B: ["Your side: Ghouls", "A’s role: Vampire"], C: [B is no longer in]}
---
name: The Eternal Curse begins on the night after the Conversion
ruleset: nightmare
start: night 1
seats: {A: vampire, B: seer}
extras: {townsman: 3, jester: 1}
steps:
  - [A, use, B]
  - [B, use, A]
  - until: night 2
  - [B, use, C]
  - fix: [eternal-curse, miss]
  - until: day 2
  - expect: {told: {B: [A is non-human, did not work]}, not_told: {B: [C is human]}}
---
name: A cursed ghoul must pass both rolls, and Healing lifts only the Necromancer's curse
ruleset: nightmare
start: night 1
seats: {A: [musketeer, ghoul], B: vampire, C: necromancer, D: white-mage, E: warlock}
extras: {townsman: 5}
steps:
  - [C, curse, A]
  - until: night 2
  - [A, use, B]
  - [D, use, A]
  - [E, kill, B]
  - fix: [eternal-curse, hit]
  - fix: [cursed, miss]
  - until: day 2
  - expect:
      told: {B: [Moonlight saved you]}
      holds: {A: mark:eternal-curse and not mark:cursed}
---
name: A convert who dies that night meets no ghouls, and their old group learns nothing
ruleset: nightmare
start: night 1
seats: {A: vampire, B: musketeer, C: king, D: warlock}
extras: {townsman: 3, jester: 1}
steps:
  - [A, use, B]
  - [D, kill, B]
  - until: day 1
  - expect: {sides: {B: ghouls}, not_told: {B: ["A’s role"], C: [no longer in, Ghoul]}}
---
name: Ghouls stay ghouls without the Vampire, and cannot convert
ruleset: nightmare
start: night 1
seats: {A: vampire, B: townsman}
extras: {townsman: 3, jester: 1}
steps:
  - [A, use, B]
  - until: day 1
  - execute: A
  - until: night 2
  - expect: {sides: {B: ghouls}, prompts: {B: []}}
