name: The lovers learn of each other, and of no role
ruleset: hollow
seats: {A: werewolf, B: werewolf, C: seer, D: witch, E: hunter, F: cupid, G: villager, H: villager, I: villager}
steps:
  - [F, use, A, G]
  - until: day 1
  - expect: {told: {A: ["lovers: A and G"], G: ["lovers: A and G"]}, not_told: {G: ["A’s role"], H: [lovers], B: [lovers]}}
---
name: Cupid may pair himself
ruleset: hollow
seats: {A: werewolf, B: werewolf, C: seer, D: witch, E: hunter, F: cupid, G: villager, H: villager, I: villager}
steps:
  - [F, use, F, G]
  - [A, kill, G]
  - until: day 1
  - expect: {dead: [F, G]}
---
name: He pairs two different players
ruleset: hollow
seats: {A: werewolf, B: werewolf, C: seer, D: witch, E: hunter, F: cupid, G: villager, H: villager, I: villager}
steps:
  - refused: [F, use, G, G]
  - refused: [F, use, G]
---
name: An idle Cupid pairs nobody, then or later
ruleset: hollow
seats: {A: werewolf, B: werewolf, C: seer, D: witch, E: hunter, F: cupid, G: villager, H: villager, I: villager}
steps:
  - until: night 2
  - expect: {groups: {lovers: []}}
  - refused: [F, use, G, H]
---
name: When one lover is voted out, so dies the other
ruleset: hollow
options: {captain: false}
seats: {A: werewolf, B: werewolf, C: seer, D: witch, E: hunter, F: cupid, G: villager, H: villager, I: villager}
steps:
  - [F, use, G, H]
  - until: day 1
  - execute: H
  - expect: {deaths: [H, G], phase: night 2}
---
name: Grief comes before a dying lover's shot
ruleset: hollow
options: {captain: false}
seats: {A: werewolf, B: werewolf, C: seer, D: witch, E: hunter, F: cupid, G: villager, H: villager, I: villager}
steps:
  - [F, use, E, G]
  - until: day 1
  - execute: E
  - expect: {deaths: [E, G]}
  - [E, shoot, A]
  - expect: {deaths: [E, G, A]}
---
name: A healed lover takes nobody along
ruleset: hollow
seats: {A: werewolf, B: werewolf, C: seer, D: witch, E: hunter, F: cupid, G: villager, H: villager, I: villager}
steps:
  - [F, use, G, H]
  - [A, kill, G]
  - [D, heal, G]
  - until: day 1
  - expect: {dead: []}
---
name: Lovers who are killed in one night die once each
ruleset: hollow
seats: {A: werewolf, B: werewolf, C: seer, D: witch, E: hunter, F: cupid, G: villager, H: villager, I: villager}
steps:
  - [F, use, G, H]
  - [A, kill, G]
  - [D, poison, H]
  - until: day 1
  - expect: {deaths: [G, H]}
---
name: Neither may vote against the other, in a run-off either
ruleset: hollow
options: {captain: false}
seats: {A: werewolf, B: werewolf, C: seer, D: witch, E: hunter, F: cupid, G: villager, H: villager, I: villager}
steps:
  - [F, use, G, H]
  - until: day 1
  - refused: [G, vote, H]
  - refused: [H, vote, G]
  - [A, vote, G]
  - [B, vote, I]
  - refused: [H, runoff, G]
  - [H, runoff, I]
  - until: night 2
  - expect: {dead: [I]}
---
name: They may elect each other
ruleset: hollow
seats: {A: werewolf, B: werewolf, C: seer, D: witch, E: hunter, F: cupid, G: villager, H: villager, I: villager}
steps:
  - [F, use, G, H]
  - until: day 1
  - [G, elect, H]
  - until: night 2
  - expect: {holds: {H: mark:captain}}
---
name: The table is told that a lover dies of grief
ruleset: hollow
options: {captain: false}
seats: {A: werewolf, B: cupid, C: villager, D: villager, E: villager, F: villager}
steps:
  - [B, use, C, D]
  - until: day 1
  - execute: C
  - expect: {dead: [C, D], told: {E: [C is out, "D was in love, and dies of grief", D is out]}}
