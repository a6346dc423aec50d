name: The good side wins, with its dead, when no Werewolf lives
ruleset: langrensha
options: {sheriff: false}
seats: {A: werewolf, B: seer, C: villager, D: villager}
steps:
  - [A, kill, C]
  - until: day 1
  - execute: A
  - expect: {winners: [B, C, D]}
---
name: The wolves win when no Villager lives
ruleset: langrensha
options: {sheriff: false}
seats: {A: werewolf, B: seer, C: villager, D: witch, E: hunter}
steps:
  - [A, kill, C]
  - until: day 1
  - expect: {winners: [A]}
---
name: They win when no god lives
ruleset: langrensha
options: {sheriff: false}
seats: {A: werewolf, B: guard, C: villager, D: villager, E: villager}
steps:
  - [A, kill, B]
  - until: day 1
  - expect: {winners: [A]}
---
name: Outnumbering the rest wins nothing
ruleset: langrensha
options: {sheriff: false}
seats: {A: werewolf, B: werewolf, C: werewolf, D: seer, E: villager}
steps:
  - until: day 2
  - expect: {winners: null}
---
name: If both hold at once, the wolves win
ruleset: langrensha
options: {sheriff: false}
seats: {A: werewolf, B: witch, C: villager, D: villager}
steps:
  - [A, kill, B]
  - [B, poison, A]
  - until: day 1
  - expect: {winners: [A]}
---
name: A win by night waits for the election
ruleset: langrensha
seats: {A: werewolf, B: seer, C: villager, D: villager}
steps:
  - [A, kill, B]
  - until: day 1
  - expect: {winners: null}
  - until: night 2
  - expect: {winners: [A], phase: day 1}
---
name: The last wolf's explosion in the election does not undo the night's win
ruleset: langrensha
seats: {A: werewolf, B: seer, C: villager, D: villager}
steps:
  - [A, kill, B]
  - until: day 1
  - [A, explode]
  - expect: {winners: [A]}
