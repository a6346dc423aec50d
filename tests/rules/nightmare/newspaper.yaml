name: It lists every means of a death, then the stories in the order of the roles
ruleset: nightmare
start: night 1
seats: {A: maniac, B: warlock, C: seer, D: holy-father, E: townsman}
extras: {townsman: 3, jester: 1}
steps:
  - [A, cannibalism, E]
  - [B, kill, E]
  - [C, use, A]
  - [D, use, A]
  - until: day 1
  - expect:
      told: {F: ["E, eaten by a cannibal and struck down by magic", The Holy Father, The Warlock, The Maniac]}
      not_told: {F: [Seer, origin]}
---
name: Poison leaves its clue when it is given, not when it strikes
ruleset: nightmare
start: night 1
seats: {A: witch}
extras: {townsman: 3, jester: 1}
steps:
  - [A, use, B]
  - until: day 1
  - expect: {not_told: {C: [found nothing]}}
  - until: day 2
  - expect: {told: {C: [dead of poison, The watch found nothing]}}
---
name: The host may turn true clues off
ruleset: nightmare
options: {clue_chance: 0}
start: night 1
seats: {A: warlock}
extras: {townsman: 3, jester: 1}
steps:
  - [A, kill, B]
  - until: day 1
  - expect: {told: {C: [The watch found nothing]}}
---
name: A draft that the host does not touch goes out at the deadline
ruleset: nightmare
options: {newspaper: reviewed}
start: night 1
seats: {A: warlock, B: seer}
extras: {townsman: 3, jester: 1}
steps:
  - [A, kill, C]
  - [B, use, A]
  - close
  - expect: {step: proofreading, dead: [], not_told: {B: [A is human, cast dark magic]}}
  - close
  - expect: {dead: [C], told: {B: [A is human, cast dark magic]}}
