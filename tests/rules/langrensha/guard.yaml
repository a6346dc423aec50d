name: The Guard's shield stops the wolves
ruleset: langrensha
options: {sheriff: false}
seats: {A: werewolf, B: werewolf, C: seer, D: witch, E: hunter, F: guard, G: idiot, H: villager, I: villager, J: villager}
steps:
  - [F, use, H]
  - [A, kill, H]
  - until: day 1
  - expect: {dead: [], told: {H: [Everybody is still here]}, not_told: {H: [Guard on, attack]}}
---
name: He may shield himself
ruleset: langrensha
options: {sheriff: false}
seats: {A: werewolf, B: werewolf, C: seer, D: witch, E: hunter, F: guard, G: idiot, H: villager, I: villager, J: villager}
steps:
  - [F, use, F]
  - [A, kill, F]
  - until: day 1
  - expect: {dead: []}
---
name: He shields nobody two nights running, but may come back on the third
ruleset: langrensha
options: {sheriff: false}
seats: {A: werewolf, B: werewolf, C: seer, D: witch, E: hunter, F: guard, G: idiot, H: villager, I: villager, J: villager}
steps:
  - [F, use, H]
  - until: night 2
  - refused: [F, use, H]
  - [F, use, I]
  - until: night 3
  - [F, use, H]
  - [A, kill, H]
  - until: day 3
  - expect: {dead: []}
---
name: After an idle night he may shield the same player again
ruleset: langrensha
options: {sheriff: false}
seats: {A: werewolf, B: werewolf, C: seer, D: witch, E: hunter, F: guard, G: idiot, H: villager, I: villager, J: villager}
steps:
  - [F, use, H]
  - until: night 2
  - [F, pass]
  - until: night 3
  - [F, use, H]
  - [A, kill, H]
  - until: day 3
  - expect: {dead: []}
---
name: The shield lasts one night
ruleset: langrensha
options: {sheriff: false}
seats: {A: werewolf, B: werewolf, C: seer, D: witch, E: hunter, F: guard, G: idiot, H: villager, I: villager, J: villager}
steps:
  - [F, use, H]
  - until: night 2
  - [A, kill, H]
  - until: day 2
  - expect: {dead: [H]}
---
name: Poison goes through
ruleset: langrensha
options: {sheriff: false}
seats: {A: werewolf, B: werewolf, C: seer, D: witch, E: hunter, F: guard, G: idiot, H: villager, I: villager, J: villager}
steps:
  - [F, use, H]
  - [D, poison, H]
  - until: day 1
  - expect: {dead: [H]}
---
name: One who is both guarded and healed dies
ruleset: langrensha
options: {sheriff: false}
seats: {A: werewolf, B: werewolf, C: seer, D: witch, E: hunter, F: guard, G: idiot, H: villager, I: villager, J: villager}
steps:
  - [F, use, H]
  - [A, kill, H]
  - [D, heal, H]
  - until: day 1
  - expect: {dead: [H], uses: {D: {heal: 0}}}
---
name: So it is when the Guard chooses after the Witch
ruleset: langrensha
options: {sheriff: false}
seats: {A: werewolf, B: werewolf, C: seer, D: witch, E: hunter, F: guard, G: idiot, H: villager, I: villager, J: villager}
steps:
  - [A, kill, H]
  - [D, heal, H]
  - [F, use, H]
  - until: day 1
  - expect: {dead: [H]}
---
name: Guarding one player does not spoil the healing of another
ruleset: langrensha
options: {sheriff: false}
seats: {A: werewolf, B: werewolf, C: seer, D: witch, E: hunter, F: guard, G: idiot, H: villager, I: villager, J: villager}
steps:
  - [F, use, I]
  - [A, kill, H]
  - [D, heal, H]
  - until: day 1
  - expect: {dead: []}
