name: The Hunter may shoot when the wolves kill him, and shows his card
ruleset: langrensha
options: {sheriff: false}
seats: {A: werewolf, B: werewolf, C: seer, D: witch, E: hunter, F: guard, G: idiot, H: villager, I: villager, J: villager}
steps:
  - [A, kill, E]
  - until: day 1
  - [E, shoot, A]
  - expect: {deaths: [E, A], told: {H: ["E’s role: Hunter"]}}
---
name: He may shoot when he is voted out
ruleset: langrensha
options: {sheriff: false}
start: day 2
seats: {A: werewolf, B: werewolf, C: seer, D: witch, E: hunter, F: guard, G: idiot, H: villager, I: villager, J: villager}
steps:
  - execute: E
  - [E, use, B]
  - until: night 3
  - expect: {deaths: [E, B]}
---
name: He may hold his fire, and then shows nothing
ruleset: langrensha
options: {sheriff: false}
start: day 2
seats: {A: werewolf, B: werewolf, C: seer, D: witch, E: hunter, F: guard, G: idiot, H: villager, I: villager, J: villager}
steps:
  - execute: E
  - [E, pass]
  - refused: [E, shoot, A]
  - until: night 3
  - expect: {deaths: [E], not_told: {H: ["E’s role"]}}
---
name: He has one shot
ruleset: langrensha
options: {sheriff: false}
start: day 2
seats: {A: werewolf, B: werewolf, C: seer, D: witch, E: hunter, F: guard, G: idiot, H: villager, I: villager, J: villager}
steps:
  - execute: E
  - [E, shoot, H]
  - refused: [E, shoot, I]
---
name: He cannot shoot while he lives
ruleset: langrensha
options: {sheriff: false}
start: day 2
seats: {A: werewolf, B: werewolf, C: seer, D: witch, E: hunter, F: guard, G: idiot, H: villager, I: villager, J: villager}
steps:
  - refused: [E, shoot, A]
---
name: Poison leaves him no shot
ruleset: langrensha
options: {sheriff: false}
seats: {A: werewolf, B: werewolf, C: seer, D: witch, E: hunter, F: guard, G: idiot, H: villager, I: villager, J: villager}
steps:
  - [D, poison, E]
  - until: day 1
  - refused: [E, shoot, A]
  - expect: {dead: [E]}
---
name: Nor does poison on top of the wolves' attack
ruleset: langrensha
options: {sheriff: false}
seats: {A: werewolf, B: werewolf, C: seer, D: witch, E: hunter, F: guard, G: idiot, H: villager, I: villager, J: villager}
steps:
  - [A, kill, E]
  - [D, poison, E]
  - until: day 1
  - refused: [E, shoot, A]
  - expect: {deaths: [E]}
---
name: Guarded and healed, he is killed by the wolves and may shoot
ruleset: langrensha
options: {sheriff: false}
seats: {A: werewolf, B: werewolf, C: seer, D: witch, E: hunter, F: guard, G: idiot, H: villager, I: villager, J: villager}
steps:
  - [F, use, E]
  - [A, kill, E]
  - [D, heal, E]
  - until: day 1
  - [E, shoot, A]
  - expect: {deaths: [E, A]}
---
name: He has no shot when his own death at night ends the game
ruleset: langrensha
options: {sheriff: false}
seats: {A: werewolf, B: hunter, C: villager, D: villager}
steps:
  - [A, kill, B]
  - until: day 1
  - expect: {winners: [A]}
  - refused: [B, shoot, A]
---
name: Nor when the vote on him ends it
ruleset: langrensha
options: {sheriff: false}
start: day 2
seats: {A: werewolf, B: hunter, C: villager, D: villager}
steps:
  - execute: B
  - expect: {winners: [A]}
---
name: His shot can win the game
ruleset: langrensha
options: {sheriff: false}
start: day 2
seats: {A: werewolf, B: hunter, C: villager, D: seer}
steps:
  - execute: B
  - [B, shoot, A]
  - expect: {winners: [B, C, D]}
---
name: His shot kills the Idiot
ruleset: langrensha
options: {sheriff: false}
start: day 2
seats: {A: werewolf, B: werewolf, C: seer, D: witch, E: hunter, F: guard, G: idiot, H: villager, I: villager, J: villager}
steps:
  - execute: E
  - [E, shoot, G]
  - expect: {deaths: [E, G]}
