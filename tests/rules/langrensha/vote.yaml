name: The ballots are shown only once the vote is over, and the most voted leaves
ruleset: langrensha
options: {sheriff: false}
start: day 2
seats: {A: werewolf, B: werewolf, C: seer, D: witch, E: hunter, F: guard, G: idiot, H: villager, I: villager, J: villager}
steps:
  - [A, vote, H]
  - [B, vote, H]
  - [C, vote, A]
  - [D, vote, no-one]
  - expect: {not_told: {I: [votes against, abstains]}}
  - until: night 3
  - expect: {dead: [H], told: {I: [A votes against H, B votes against H, C votes against A, D abstains]}}
---
name: A player may vote for themself
ruleset: langrensha
options: {sheriff: false}
start: day 2
seats: {A: werewolf, B: werewolf, C: seer, D: witch, E: hunter, F: guard, G: idiot, H: villager, I: villager, J: villager}
steps:
  - [H, vote, H]
  - until: night 3
  - expect: {dead: [H]}
---
name: The dead neither vote nor are voted for
ruleset: langrensha
options: {sheriff: false}
seats: {A: werewolf, B: werewolf, C: seer, D: witch, E: hunter, F: guard, G: idiot, H: villager, I: villager, J: villager}
steps:
  - [A, kill, H]
  - until: day 1
  - refused: [H, vote, A]
  - refused: [A, vote, H]
---
name: If nobody votes, nobody leaves
ruleset: langrensha
options: {sheriff: false}
start: day 2
seats: {A: werewolf, B: werewolf, C: seer, D: witch, E: hunter, F: guard, G: idiot, H: villager, I: villager, J: villager}
steps:
  - [A, pass]
  - refused: [A, runoff, B]
  - until: night 3
  - expect: {dead: []}
---
name: The tied speak again, and all the others vote between them
ruleset: langrensha
options: {sheriff: false}
start: day 2
seats: {A: werewolf, B: werewolf, C: seer, D: witch, E: hunter, F: guard, G: idiot, H: villager, I: villager, J: villager}
steps:
  - [C, vote, A]
  - [D, vote, H]
  - close
  - expect: {speaks: {A: [public], H: []}}
  - close
  - expect: {speaks: {H: [public]}}
  - refused: [A, runoff, H]
  - refused: [C, runoff, I]
  - [J, pass]
  - [I, runoff, A]
  - until: night 3
  - expect: {dead: [A]}
---
name: A second tie removes nobody
ruleset: langrensha
options: {sheriff: false}
start: day 2
seats: {A: werewolf, B: werewolf, C: seer, D: witch, E: hunter, F: guard, G: idiot, H: villager, I: villager, J: villager}
steps:
  - [C, vote, A]
  - [D, vote, H]
  - [C, runoff, A]
  - [D, runoff, H]
  - until: night 3
  - expect: {dead: []}
---
name: Nor does a vote in which every voter is tied
ruleset: langrensha
options: {sheriff: false}
start: day 2
seats: {A: werewolf, B: seer, C: villager}
steps:
  - [A, vote, B]
  - [B, vote, C]
  - [C, vote, A]
  - close
  - expect: {phase: night 3, dead: []}
---
name: Executing one of the tied settles the run-off
ruleset: langrensha
options: {sheriff: false}
start: day 2
seats: {A: werewolf, B: werewolf, C: seer, D: witch, E: hunter, F: guard, G: idiot, H: villager, I: villager, J: villager}
steps:
  - [C, vote, A]
  - [D, vote, H]
  - [C, runoff, A]
  - execute: H
  - expect: {dead: [H], phase: night 3}
