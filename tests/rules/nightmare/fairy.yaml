name: The three are safe from one another, and from nobody else
ruleset: nightmare
start: night 1
seats: {A: fairy, B: warlock, C: king, D: townsman, E: maniac}
extras: {townsman: 3, jester: 1}
steps:
  - [A, reconciliation, B, C, D]
  - [B, kill, C]
  - [E, cannibalism, D]
  - until: day 1
  - expect: {dead: [D], explained: [the two were reconciled]}
---
name: Queen of Flies stops blocks and Arson, but not curses or last night's poison
ruleset: nightmare
start: night 1
seats: {A: fairy, B: witch, C: townsman, D: rusalka, E: maniac, F: king, G: necromancer, H: leshy}
extras: {townsman: 3, jester: 1}
steps:
  - [B, use, C]
  - until: night 2
  - [A, queen-of-flies]
  - [D, use, A]
  - [E, arson, F]
  - [G, curse, H]
  - until: day 2
  - expect:
      dead: [C]
      holds: {H: mark:cursed}
      told: {D: [did not work], E: [did not work]}
  - until: night 3
  - refused: [A, queen-of-flies]
---
name: Queen of Flies is not spent if a curse makes it fail
ruleset: nightmare
start: night 1
seats: {A: [fairy, ghoul]}
extras: {townsman: 3, jester: 1}
steps:
  - [A, queen-of-flies]
  - fix: [eternal-curse, miss]
  - until: night 2
  - expect: {uses: {A: {queen-of-flies: 1}}}
---
name: A blocker among her three cannot block her
ruleset: nightmare
start: night 1
seats: {A: fairy, B: rusalka, C: warlock, D: townsman}
extras: {townsman: 3, jester: 1}
steps:
  - [A, reconciliation, A, B, C]
  - [B, use, A]
  - [C, kill, B]
  - until: day 1
  - expect: {dead: []}
---
name: A blocker outside her three simply blocks her
ruleset: nightmare
start: night 1
seats: {A: fairy, B: rusalka, C: warlock, D: townsman}
extras: {townsman: 3, jester: 1}
steps:
  - [A, reconciliation, A, C, D]
  - [B, use, A]
  - [C, kill, D]
  - until: day 1
  - expect: {dead: [D]}
---
name: A truce stops Conversion and new poison, but not checks or Healing
ruleset: nightmare
start: night 1
seats: {A: fairy, B: vampire, C: witch, D: townsman, E: seer, F: white-mage}
extras: {townsman: 3, jester: 1}
steps:
  - [A, queen-of-flies]
  - [B, use, D]
  - [C, use, D]
  - [E, use, B]
  - [F, use, D]
  - until: day 2
  - expect:
      dead: []
      sides: {D: townsfolk}
      told: {E: [B is non-human]}
      not_told: {F: [did not work]}
---
name: The host may let unblockable acts through a truce
ruleset: nightmare
options: {reconcile_stops_unblockable: no}
start: night 1
seats: {A: fairy, B: witch, C: maniac, D: warlock}
extras: {townsman: 3, jester: 1}
steps:
  - [A, queen-of-flies]
  - [B, use, E]
  - [C, arson, F]
  - fix: [arson, hit]
  - until: day 2
  - expect: {deaths: [F, E]}
