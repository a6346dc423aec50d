name: Night 1 comes first
ruleset: langrensha
seats: {A: werewolf, B: werewolf, C: seer, D: witch, E: hunter, F: guard, G: idiot, H: villager, I: villager, J: villager}
steps:
  - expect: {phase: night 1}
---
name: The morning names the dead in seat order, with no role and no cause
ruleset: langrensha
options: {sheriff: false}
seats: {A: werewolf, B: werewolf, C: seer, D: witch, E: hunter, F: guard, G: idiot, H: villager, I: villager, J: villager}
steps:
  - [A, kill, C]
  - [D, poison, H]
  - until: day 1
  - expect: {deaths: [C, H], not_told: {I: ["Role: Seer", "H is out. Role", "C’s role", "H’s role", poison, attack]}}
---
name: The dead of night 1 have last words
ruleset: langrensha
options: {sheriff: false}
seats: {A: werewolf, B: werewolf, C: seer, D: witch, E: hunter, F: guard, G: idiot, H: villager, I: villager, J: villager}
steps:
  - [A, kill, H]
  - until: day 1
  - expect: {step: last-words, speaks: {H: [public], I: []}}
---
name: Those of a later night have none
ruleset: langrensha
options: {sheriff: false}
start: night 2
seats: {A: werewolf, B: werewolf, C: seer, D: witch, E: hunter, F: guard, G: idiot, H: villager, I: villager, J: villager}
steps:
  - [A, kill, H]
  - until: day 2
  - expect: {step: last-act-pause}
  - close
  - expect: {speaks: {H: [], A: [public]}}
---
name: One who is voted out has last words
ruleset: langrensha
options: {sheriff: false}
start: day 2
seats: {A: werewolf, B: werewolf, C: seer, D: witch, E: hunter, F: guard, G: idiot, H: villager, I: villager, J: villager}
steps:
  - [A, vote, H]
  - reach: last-words
  - expect: {speaks: {H: [public]}, not_told: {I: ["H’s role"]}}
---
name: So has one who is shot
ruleset: langrensha
options: {sheriff: false}
start: day 2
seats: {A: werewolf, B: werewolf, C: seer, D: witch, E: hunter, F: guard, G: idiot, H: villager, I: villager, J: villager}
steps:
  - execute: E
  - [E, shoot, H]
  - expect: {step: last-words, speaks: {H: [public]}}
---
name: Everybody speaks once, in a circle
ruleset: langrensha
options: {sheriff: false}
start: day 2
seats: {A: werewolf, B: seer, C: villager}
steps:
  - expect: {speaks: {A: [public], B: []}}
  - close
  - expect: {speaks: {B: [public], A: []}}
  - close
  - expect: {speaks: {C: [public]}}
  - close
  - expect: {step: poll-vote}
