name: The Witch is told the victim, and can heal only that player
ruleset: hollow
seats: {A: werewolf, B: werewolf, C: seer, D: witch, E: hunter, F: cupid, G: villager, H: villager, I: villager}
steps:
  - [A, kill, G]
  - refused: [D, heal, H]
  - [D, heal, G]
  - until: day 1
  - expect: {dead: [], told: {D: [G is attacked tonight]}, not_told: {G: [is attacked]}}
---
name: She may use both potions in one night
ruleset: hollow
seats: {A: werewolf, B: werewolf, C: seer, D: witch, E: hunter, F: cupid, G: villager, H: villager, I: villager}
steps:
  - [A, kill, G]
  - [D, poison, A]
  - [D, heal, G]
  - until: day 1
  - expect: {dead: [A]}
---
name: She may heal herself, on any night
ruleset: hollow
start: night 3
seats: {A: werewolf, B: werewolf, C: seer, D: witch, E: hunter, F: cupid, G: villager, H: villager, I: villager}
steps:
  - [A, kill, D]
  - [D, heal, D]
  - until: day 3
  - expect: {dead: []}
---
name: She has one of each, but is still told the victim
ruleset: hollow
seats: {A: werewolf, B: werewolf, C: seer, D: witch, E: hunter, F: cupid, G: villager, H: villager, I: villager}
steps:
  - [A, kill, G]
  - [D, heal, G]
  - [D, poison, H]
  - until: night 2
  - [A, kill, I]
  - refused: [D, heal, I]
  - refused: [D, poison, A]
  - until: day 2
  - expect: {deaths: [H, I], told: {D: [I is attacked tonight]}}
---
name: Her heal is no help against her own poison
ruleset: hollow
seats: {A: werewolf, B: werewolf, C: seer, D: witch, E: hunter, F: cupid, G: villager, H: villager, I: villager}
steps:
  - [A, kill, G]
  - [D, heal, G]
  - [D, poison, G]
  - until: day 1
  - expect: {deaths: [G]}
---
name: She poisons on the night that she is eaten
ruleset: hollow
seats: {A: werewolf, B: werewolf, C: seer, D: witch, E: hunter, F: cupid, G: villager, H: villager, I: villager}
steps:
  - [A, kill, D]
  - [D, poison, A]
  - until: day 1
  - expect: {deaths: [A, D]}
