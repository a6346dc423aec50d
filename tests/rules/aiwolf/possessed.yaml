name: The Possessed neither knows the wolves nor is known
ruleset: aiwolf
start: night 1
seats: {A: werewolf, B: werewolf, C: possessed, D: seer, E: medium, F: bodyguard, G: villager, H: villager, I: villager}
steps:
  - expect: {groups: {wolves: [A, B]}, speaks: {C: []}, not_told: {C: ["A’s role"], A: ["C’s role"]}}
  - refused: [C, kill, G]
---
name: The wolves can attack him
ruleset: aiwolf
start: night 1
seats: {A: werewolf, B: werewolf, C: possessed, D: seer, E: medium, F: bodyguard, G: villager, H: villager, I: villager}
steps:
  - [A, kill, C]
  - until: day 2
  - expect: {dead: [C]}
---
name: The Seer and the Medium see a human
ruleset: aiwolf
seats: {A: werewolf, B: werewolf, C: possessed, D: seer, E: medium, F: bodyguard, G: villager, H: villager, I: villager}
steps:
  - [D, use, C]
  - until: day 1
  - execute: C
  - until: day 2
  - expect: {told: {D: [C is not a Werewolf], E: [C is not a Werewolf]}}
---
name: He counts as a human, and wins with the wolves
ruleset: aiwolf
start: day 1
seats: {A: werewolf, B: possessed, C: villager, D: villager}
steps:
  - execute: C
  - expect: {winners: null}
  - [A, kill, D]
  - until: day 2
  - expect: {winners: [A, B]}
---
name: He loses with them, though he lives
ruleset: aiwolf
start: day 1
seats: {A: werewolf, B: possessed, C: villager, D: villager}
steps:
  - execute: A
  - expect: {winners: [C, D]}
