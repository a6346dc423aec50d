name: The wolves talk at night, and their victim's death shows nothing
ruleset: aiwolf
start: night 1
seats: {A: werewolf, B: werewolf, C: possessed, D: seer, E: medium, F: bodyguard, G: villager, H: villager, I: villager}
steps:
  - expect: {speaks: {A: [wolves], G: []}}
  - [A, kill, D]
  - until: day 2
  - expect: {dead: [D], not_told: {G: ["Role: Seer", "D’s role", "D is out. Side"]}}
---
name: They attack only humans
ruleset: aiwolf
start: night 1
seats: {A: werewolf, B: werewolf, C: possessed, D: seer, E: medium, F: bodyguard, G: villager, H: villager, I: villager}
steps:
  - refused: [A, kill, B]
---
name: The most named is attacked
ruleset: aiwolf
start: night 1
extras: {villager: 3}
seats: {A: werewolf, B: werewolf, C: werewolf, D: villager, E: villager}
steps:
  - [A, kill, D]
  - [B, kill, E]
  - [C, kill, E]
  - until: day 2
  - expect: {dead: [E]}
---
name: A lot decides among equals
ruleset: aiwolf
start: night 1
seats: {A: werewolf, B: werewolf, C: possessed, D: seer, E: medium, F: bodyguard, G: villager, H: villager, I: villager}
steps:
  - [A, kill, G]
  - [B, kill, H]
  - fix: [kill, H]
  - until: day 2
  - expect: {dead: [H]}
---
name: Nobody is attacked if none is named
ruleset: aiwolf
start: night 1
seats: {A: werewolf, B: werewolf, C: possessed, D: seer, E: medium, F: bodyguard, G: villager, H: villager, I: villager}
steps:
  - [A, pass]
  - until: day 2
  - expect: {dead: []}
