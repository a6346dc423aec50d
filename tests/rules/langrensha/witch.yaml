name: The Witch is told who was attacked, and can heal only that player
ruleset: langrensha
options: {sheriff: false}
seats: {A: werewolf, B: werewolf, C: seer, D: witch, E: hunter, F: guard, G: idiot, H: villager, I: villager, J: villager}
steps:
  - [A, kill, H]
  - refused: [D, heal, I]
  - [D, heal, H]
  - until: day 1
  - expect: {dead: [], told: {D: [H is attacked tonight]}, not_told: {C: [is attacked], H: [is attacked]}}
---
name: The one player whom she can heal need not be named
ruleset: langrensha
options: {sheriff: false}
seats: {A: werewolf, B: werewolf, C: seer, D: witch, E: hunter, F: guard, G: idiot, H: villager, I: villager, J: villager}
steps:
  - [A, kill, H]
  - [D, heal]
  - until: day 1
  - expect: {dead: []}
---
name: With nobody attacked there is nobody to heal
ruleset: langrensha
options: {sheriff: false}
seats: {A: werewolf, B: werewolf, C: seer, D: witch, E: hunter, F: guard, G: idiot, H: villager, I: villager, J: villager}
steps:
  - refused: [D, heal, H]
  - until: day 1
  - expect: {told: {D: [Nobody is attacked tonight]}}
---
name: She is told of an attack that the Guard will stop
ruleset: langrensha
options: {sheriff: false}
seats: {A: werewolf, B: werewolf, C: seer, D: witch, E: hunter, F: guard, G: idiot, H: villager, I: villager, J: villager}
steps:
  - [F, use, H]
  - [A, kill, H]
  - [D, pass]
  - until: day 1
  - expect: {dead: [], told: {D: [H is attacked tonight]}}
---
name: Once the heal is spent she has no other, and is told nothing
ruleset: langrensha
options: {sheriff: false}
seats: {A: werewolf, B: werewolf, C: seer, D: witch, E: hunter, F: guard, G: idiot, H: villager, I: villager, J: villager}
steps:
  - [A, kill, H]
  - [D, heal, H]
  - until: night 2
  - [A, kill, I]
  - refused: [D, heal, I]
  - [D, poison, A]
  - until: day 2
  - expect: {dead: [A, I], not_told: {D: [I is attacked]}}
---
name: She has one poison
ruleset: langrensha
options: {sheriff: false}
seats: {A: werewolf, B: werewolf, C: seer, D: witch, E: hunter, F: guard, G: idiot, H: villager, I: villager, J: villager}
steps:
  - [D, poison, H]
  - until: night 2
  - refused: [D, poison, I]
  - [A, kill, I]
  - [D, heal, I]
  - until: day 2
  - expect: {dead: [H]}
---
name: After healing she cannot poison that night
ruleset: langrensha
options: {sheriff: false}
seats: {A: werewolf, B: werewolf, C: seer, D: witch, E: hunter, F: guard, G: idiot, H: villager, I: villager, J: villager}
steps:
  - [A, kill, H]
  - [D, heal, H]
  - refused: [D, poison, A]
---
name: After poisoning she cannot heal that night
ruleset: langrensha
options: {sheriff: false}
seats: {A: werewolf, B: werewolf, C: seer, D: witch, E: hunter, F: guard, G: idiot, H: villager, I: villager, J: villager}
steps:
  - [A, kill, H]
  - [D, poison, A]
  - refused: [D, heal, H]
  - until: day 1
  - expect: {deaths: [A, H]}
---
name: Passing spends nothing
ruleset: langrensha
options: {sheriff: false}
seats: {A: werewolf, B: werewolf, C: seer, D: witch, E: hunter, F: guard, G: idiot, H: villager, I: villager, J: villager}
steps:
  - [A, kill, H]
  - [D, pass]
  - until: day 1
  - expect: {dead: [H], uses: {D: {heal: 1, poison: 1}}}
---
name: She acts on the night that she is killed
ruleset: langrensha
options: {sheriff: false}
seats: {A: werewolf, B: werewolf, C: seer, D: witch, E: hunter, F: guard, G: idiot, H: villager, I: villager, J: villager}
steps:
  - [A, kill, D]
  - [D, poison, A]
  - until: day 1
  - expect: {deaths: [A, D]}
---
name: By default she may heal herself on the first night
ruleset: langrensha
options: {sheriff: false}
seats: {A: werewolf, B: werewolf, C: seer, D: witch, E: hunter, F: guard, G: idiot, H: villager, I: villager, J: villager}
steps:
  - [A, kill, D]
  - [D, heal, D]
  - until: day 1
  - expect: {dead: []}
---
name: By default she may not on a later one
ruleset: langrensha
options: {sheriff: false}
seats: {A: werewolf, B: werewolf, C: seer, D: witch, E: hunter, F: guard, G: idiot, H: villager, I: villager, J: villager}
steps:
  - until: night 2
  - [A, kill, D]
  - refused: [D, heal, D]
---
name: With `never`, not even on the first
ruleset: langrensha
options: {witch_self_heal: never}
seats: {A: werewolf, B: werewolf, C: seer, D: witch, E: hunter, F: guard, G: idiot, H: villager, I: villager, J: villager}
steps:
  - [A, kill, D]
  - refused: [D, heal, D]
---
name: With `always`, on any
ruleset: langrensha
options: {witch_self_heal: always, sheriff: false}
start: night 3
seats: {A: werewolf, B: werewolf, C: seer, D: witch, E: hunter, F: guard, G: idiot, H: villager, I: villager, J: villager}
steps:
  - [A, kill, D]
  - [D, heal, D]
  - until: day 3
  - expect: {dead: []}
---
name: She is called although she is dead
ruleset: langrensha
options: {sheriff: false}
start: day 2
seats: {A: werewolf, B: werewolf, C: seer, D: witch, E: hunter, F: guard, G: idiot, H: villager, I: villager, J: villager}
steps:
  - execute: D
  - reach: witch
  - expect: {prompts: {D: []}}
