name: Day 1 opens with the election, before the night's deaths are told
ruleset: langrensha
seats: {A: werewolf, B: werewolf, C: seer, D: witch, E: hunter, F: guard, G: idiot, H: villager, I: villager, J: villager}
steps:
  - [A, kill, H]
  - until: day 1
  - expect: {step: standing, dead: [], prompts: {H: [stand]}}
  - [C, stand]
  - [A, stand]
  - [H, elect, C]
  - [I, vote, A]
  - expect: {told: {I: [C is elected Sheriff, H is out]}, holds: {C: mark:sheriff}}
---
name: Without the option there is none
ruleset: langrensha
options: {sheriff: false}
seats: {A: werewolf, B: werewolf, C: seer, D: witch, E: hunter, F: guard, G: idiot, H: villager, I: villager, J: villager}
steps:
  - until: day 1
  - refused: [C, stand]
---
name: There is none on a later day
ruleset: langrensha
seats: {A: werewolf, B: werewolf, C: seer, D: witch, E: hunter, F: guard, G: idiot, H: villager, I: villager, J: villager}
steps:
  - until: day 2
  - refused: [C, stand]
---
name: Only those who never stood vote, and only for candidates
ruleset: langrensha
seats: {A: werewolf, B: werewolf, C: seer, D: witch, E: hunter, F: guard, G: idiot, H: villager, I: villager, J: villager}
steps:
  - until: day 1
  - [A, stand]
  - [C, stand]
  - refused: [A, elect, A]
  - refused: [H, elect, I]
---
name: The candidates speak, and nobody else
ruleset: langrensha
seats: {A: werewolf, B: werewolf, C: seer, D: witch, E: hunter, F: guard, G: idiot, H: villager, I: villager, J: villager}
steps:
  - until: day 1
  - [A, stand]
  - [C, stand]
  - fix: [opener, C]
  - close
  - expect: {speaks: {C: [public], A: [], H: []}}
  - close
  - expect: {speaks: {A: [public], C: []}}
  - close
  - expect: {step: poll-elect}
---
name: One who steps down is no candidate, and still has no vote
ruleset: langrensha
seats: {A: werewolf, B: werewolf, C: seer, D: witch, E: hunter, F: guard, G: idiot, H: villager, I: villager, J: villager}
steps:
  - until: day 1
  - [A, stand]
  - [C, stand]
  - [H, stand]
  - [H, step-down]
  - refused: [H, elect, C]
  - refused: [I, elect, H]
---
name: A lone candidate wins
ruleset: langrensha
seats: {A: werewolf, B: werewolf, C: seer, D: witch, E: hunter, F: guard, G: idiot, H: villager, I: villager, J: villager}
steps:
  - until: day 1
  - [C, stand]
  - until: night 2
  - expect: {holds: {C: mark:sheriff}}
---
name: So does the last who has not stepped down
ruleset: langrensha
seats: {A: werewolf, B: werewolf, C: seer, D: witch, E: hunter, F: guard, G: idiot, H: villager, I: villager, J: villager}
steps:
  - until: day 1
  - [A, stand]
  - [C, stand]
  - [A, step-down]
  - until: night 2
  - expect: {holds: {C: mark:sheriff}}
---
name: If nobody stands there is no Sheriff, and the day goes on
ruleset: langrensha
seats: {A: werewolf, B: werewolf, C: seer, D: witch, E: hunter, F: guard, G: idiot, H: villager, I: villager, J: villager}
steps:
  - [A, kill, H]
  - until: day 1
  - execute: A
  - expect: {deaths: [H, A], phase: night 2, told: {C: [there is no Sheriff]}}
---
name: If all stand, nobody can vote
ruleset: langrensha
seats: {A: werewolf, B: seer, C: villager}
steps:
  - until: day 1
  - [A, stand]
  - [B, stand]
  - [C, stand]
  - until: night 2
  - expect: {told: {C: [there is no Sheriff]}}
---
name: A tie is run off among the tied, by those who never stood
ruleset: langrensha
seats: {A: werewolf, B: werewolf, C: seer, D: witch, E: hunter, F: guard, G: idiot, H: villager, I: villager, J: villager}
steps:
  - until: day 1
  - [A, stand]
  - [C, stand]
  - [D, stand]
  - [H, elect, A]
  - [I, elect, C]
  - refused: [H, runoff, D]
  - refused: [D, runoff, C]
  - [H, runoff, C]
  - until: night 2
  - expect: {holds: {C: mark:sheriff}}
---
name: After a second tie there is no Sheriff
ruleset: langrensha
seats: {A: werewolf, B: werewolf, C: seer, D: witch, E: hunter, F: guard, G: idiot, H: villager, I: villager, J: villager}
steps:
  - until: day 1
  - [A, stand]
  - [C, stand]
  - [H, elect, A]
  - [I, elect, C]
  - [H, runoff, A]
  - [I, runoff, C]
  - until: night 2
  - expect: {holds: {A: not mark:sheriff, C: not mark:sheriff}, dead: []}
---
name: A bare pass declines to stand, or abstains, and waits past nothing
ruleset: langrensha
seats: {A: werewolf, B: werewolf, C: seer, D: witch, E: hunter, F: guard, G: idiot, H: villager, I: villager, J: villager}
steps:
  - until: day 1
  - [A, stand]
  - [B, pass]
  - [C, stand]
  - [H, pass]
  - [B, elect, no-one]
  - [J, pass]
  - [I, elect, C]
  - until: night 2
  - expect: {holds: {C: mark:sheriff}}
---
name: Executing a player closes the election with the ballots that it has
ruleset: langrensha
seats: {A: werewolf, B: werewolf, C: seer, D: witch, E: hunter, F: guard, G: idiot, H: villager, I: villager, J: villager}
steps:
  - until: day 1
  - [A, stand]
  - [C, stand]
  - [H, elect, C]
  - execute: A
  - expect: {dead: [A], holds: {C: mark:sheriff}}
