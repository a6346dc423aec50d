name: Night 1 comes first, and the wolves know each other
ruleset: hollow
seats: {A: werewolf, B: werewolf, C: seer, D: witch, E: hunter, F: cupid, G: villager, H: villager, I: villager}
steps:
  - expect: {phase: night 1, groups: {wolves: [A, B]}, speaks: {A: [wolves], G: []}}
---
name: Their victim's death shows the role
ruleset: hollow
seats: {A: werewolf, B: werewolf, C: seer, D: witch, E: hunter, F: cupid, G: villager, H: villager, I: villager}
steps:
  - [A, kill, C]
  - until: day 1
  - expect: {deaths: [C], told: {G: ["C is out. Role: Seer"]}}
---
name: They eat only outsiders
ruleset: hollow
seats: {A: werewolf, B: werewolf, C: seer, D: witch, E: hunter, F: cupid, G: villager, H: villager, I: villager}
steps:
  - refused: [A, kill, B]
  - refused: [A, kill, A]
---
name: The most named is eaten
ruleset: hollow
seats: {A: werewolf, B: werewolf, C: werewolf, D: villager, E: villager}
steps:
  - [A, kill, D]
  - [B, kill, E]
  - [C, kill, E]
  - until: day 1
  - expect: {dead: [E]}
---
name: A lot decides among equals
ruleset: hollow
seats: {A: werewolf, B: werewolf, C: seer, D: witch, E: hunter, F: cupid, G: villager, H: villager, I: villager}
steps:
  - [A, kill, G]
  - [B, kill, H]
  - fix: [kill, H]
  - until: day 1
  - expect: {dead: [H]}
---
name: Nobody is eaten if none is named
ruleset: hollow
seats: {A: werewolf, B: werewolf, C: seer, D: witch, E: hunter, F: cupid, G: villager, H: villager, I: villager}
steps:
  - [A, pass]
  - until: day 1
  - expect: {dead: []}
---
name: A unanimous pack eats nobody unless all agree
ruleset: hollow
options: {pack: unanimous}
seats: {A: werewolf, B: werewolf, C: seer, D: witch, E: hunter, F: cupid, G: villager, H: villager, I: villager}
steps:
  - [A, kill, G]
  - [B, kill, H]
  - until: night 2
  - [A, kill, G]
  - until: night 3
  - expect: {dead: []}
  - [A, kill, G]
  - [B, kill, G]
  - until: day 3
  - expect: {dead: [G]}
