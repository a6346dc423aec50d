name: He moves an action to the player whom he names, and is not told which
ruleset: nightmare
start: night 1
seats: {A: chort, B: warlock, C: townsman, D: townsman}
extras: {townsman: 3, jester: 1}
steps:
  - [B, kill, C]
  - [A, use, D]
  - until: day 1
  - expect: {dead: [D], explained: [landed on D], not_told: {A: [landed]}}
---
name: An attack that he moves into a truce is dropped, and leaves no clue
ruleset: nightmare
start: night 1
seats: {A: chort, B: warlock, C: king, D: fairy, E: leshy}
extras: {townsman: 3, jester: 1}
steps:
  - [B, kill, C]
  - [D, reconciliation, B, E, D]
  - [A, use, E]
  - until: day 1
  - expect:
      dead: []
      told: {C: [The watch found nothing]}
      explained: [landed on E, reconciled]
---
name: A moved check names the player who was really checked
ruleset: nightmare
start: night 1
seats: {A: chort, B: seer, C: warlock, D: leshy}
extras: {townsman: 3, jester: 1}
steps:
  - [B, use, C]
  - [C, kill, E]
  - [A, use, D]
  - fix: [pranks, B]
  - until: day 1
  - expect: {told: {B: [D is non-human]}, dead: [E]}
---
name: Blocks, two-target actions and the player's own action stay where they are
ruleset: nightmare
start: night 1
seats: {A: chort, B: warlock, C: rusalka, D: analyst, E: seer}
extras: {townsman: 3, jester: 1}
steps:
  - [B, kill, F]
  - [C, use, G]
  - [D, use, F, G]
  - [E, use, B]
  - [A, use, B]
  - until: day 1
  - expect: {dead: [F], explained: [no action could be moved]}
---
name: An action is moved only once
ruleset: nightmare
start: night 1
seats: {A: chort, B: chort, C: warlock}
extras: {townsman: 3, jester: 1}
steps:
  - [C, kill, D]
  - [A, use, E]
  - [B, use, F]
  - until: day 1
  - expect: {dead: [E]}
---
name: The host may have the new target drawn by lot too
ruleset: nightmare
options: {chort_target: lot}
start: night 1
seats: {A: chort, B: warlock}
extras: {townsman: 3, jester: 1}
steps:
  - [B, kill, C]
  - refused: [A, use, D]
  - [A, use]
  - fix: [pranks-target, E]
  - until: day 1
  - expect: {dead: [E]}
