name: Play begins with night 0, in which only the Seer acts
ruleset: aiwolf
seats: {A: werewolf, B: werewolf, C: possessed, D: seer, E: medium, F: bodyguard, G: villager, H: villager, I: villager}
steps:
  - expect: {phase: night 0}
  - refused: [A, kill, G]
  - refused: [F, use, G]
  - [D, use, A]
  - until: day 1
  - expect: {dead: [], told: {D: [A is a Werewolf]}, not_told: {G: [is a Werewolf]}}
---
name: Then come day 1 and night 1, when he divines again
ruleset: aiwolf
seats: {A: werewolf, B: werewolf, C: possessed, D: seer, E: medium, F: bodyguard, G: villager, H: villager, I: villager}
steps:
  - until: day 1
  - execute: G
  - expect: {phase: night 1}
  - [D, use, H]
  - until: day 2
  - expect: {told: {D: [H is not a Werewolf]}}
---
name: He divines another player
ruleset: aiwolf
seats: {A: werewolf, B: werewolf, C: possessed, D: seer, E: medium, F: bodyguard, G: villager, H: villager, I: villager}
steps:
  - refused: [D, use, D]
