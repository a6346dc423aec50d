name: Voted out, the Idiot shows his card and stays, and the day ends
ruleset: langrensha
options: {sheriff: false}
start: day 2
seats: {A: werewolf, B: werewolf, C: seer, D: witch, E: hunter, F: guard, G: idiot, H: villager, I: villager, J: villager}
steps:
  - execute: G
  - expect: {phase: night 3, dead: [], told: {H: ["G’s role: Idiot", G stays in the game]}}
---
name: He then has no vote, and cannot be voted for
ruleset: langrensha
options: {sheriff: false}
start: day 2
seats: {A: werewolf, B: werewolf, C: seer, D: witch, E: hunter, F: guard, G: idiot, H: villager, I: villager, J: villager}
steps:
  - execute: G
  - until: day 3
  - refused: [G, vote, A]
  - refused: [A, vote, G]
  - [A, vote, H]
  - until: night 4
  - expect: {dead: [H]}
---
name: He has no vote in a run-off either
ruleset: langrensha
options: {sheriff: false}
start: day 2
seats: {A: werewolf, B: werewolf, C: seer, D: witch, E: hunter, F: guard, G: idiot, H: villager, I: villager, J: villager}
steps:
  - execute: G
  - until: day 3
  - [A, vote, H]
  - [B, vote, I]
  - refused: [G, runoff, H]
---
name: The wolves kill him like anybody
ruleset: langrensha
options: {sheriff: false}
start: day 2
seats: {A: werewolf, B: werewolf, C: seer, D: witch, E: hunter, F: guard, G: idiot, H: villager, I: villager, J: villager}
steps:
  - execute: G
  - [A, kill, G]
  - until: day 3
  - expect: {dead: [G]}
---
name: Unmasked, he still counts as a living god
ruleset: langrensha
options: {sheriff: false}
start: day 2
seats: {A: werewolf, B: idiot, C: villager, D: villager}
steps:
  - execute: B
  - expect: {winners: null}
  - [A, kill, B]
  - until: day 3
  - expect: {winners: [A]}
