name: The Bodyguard shields the same player as often as he likes
ruleset: aiwolf
start: night 1
seats: {A: werewolf, B: werewolf, C: possessed, D: seer, E: medium, F: bodyguard, G: villager, H: villager, I: villager}
steps:
  - [F, use, G]
  - [A, kill, G]
  - until: night 2
  - [F, use, G]
  - [A, kill, G]
  - until: day 3
  - expect: {dead: []}
---
name: He cannot shield himself
ruleset: aiwolf
start: night 1
seats: {A: werewolf, B: werewolf, C: possessed, D: seer, E: medium, F: bodyguard, G: villager, H: villager, I: villager}
steps:
  - refused: [F, use, F]
---
name: The shield lasts one night
ruleset: aiwolf
start: night 1
seats: {A: werewolf, B: werewolf, C: possessed, D: seer, E: medium, F: bodyguard, G: villager, H: villager, I: villager}
steps:
  - [F, use, G]
  - until: night 2
  - [A, kill, G]
  - until: day 3
  - expect: {dead: [G]}
