name: The Seer learns whether a player is a Werewolf, and nothing more
ruleset: langrensha
options: {sheriff: false}
seats: {A: werewolf, B: werewolf, C: seer, D: witch, E: hunter, F: guard, G: idiot, H: villager, I: villager, J: villager}
steps:
  - [C, use, A]
  - until: night 2
  - [C, use, D]
  - until: day 2
  - expect: {told: {C: [A is a Werewolf, D is not a Werewolf]}, not_told: {C: ["D’s role"], H: [is a Werewolf]}}
---
name: He does not look at himself
ruleset: langrensha
seats: {A: werewolf, B: werewolf, C: seer, D: witch, E: hunter, F: guard, G: idiot, H: villager, I: villager, J: villager}
steps:
  - refused: [C, use, C]
---
name: He may choose after the Witch, where the narrator calls him
ruleset: langrensha
options: {sheriff: false}
seats: {A: werewolf, B: werewolf, C: seer, D: witch, E: hunter, F: guard, G: idiot, H: villager, I: villager, J: villager}
steps:
  - [A, kill, H]
  - [D, poison, I]
  - [C, use, B]
  - until: day 1
  - expect: {dead: [H, I], told: {C: [B is a Werewolf]}}
