name: The Seer sees a player's role
ruleset: hollow
seats: {A: werewolf, B: werewolf, C: seer, D: witch, E: hunter, F: cupid, G: villager, H: villager, I: villager}
steps:
  - [C, use, D]
  - until: day 1
  - expect: {told: {C: ["You learn about D. Role: Witch"]}, not_told: {G: [You learn]}}
---
name: A script may have her look after the Witch
ruleset: hollow
seats: {A: werewolf, B: werewolf, C: seer, D: witch, E: hunter, F: cupid, G: villager, H: villager, I: villager}
steps:
  - [A, kill, G]
  - [D, heal, G]
  - [C, use, A]
  - until: day 1
  - expect: {dead: [], told: {C: ["You learn about A. Role: Werewolf"]}}
