name: A succubus visits a Wolf safely, and the entranced lose their own team's win
ruleset: werewolf
seats: {A: wolf, B: succubus}
extras: {villager: 5}
steps:
  - [B, visit, A]
  - until: night 2
  - [B, visit, C]
  - until: day 2
  - expect: {dead: [], told: {C: ["B spends the night"]}}
  - execute: A
  - expect: {winners: [D, E, F, G]}
---
name: The succubi and the entranced win once everybody else is entranced
ruleset: werewolf
seats: {A: wolf, B: succubus, C: villager, D: villager, E: villager}
steps:
  - [B, visit, C]
  - until: night 2
  - [B, visit, D]
  - until: night 3
  - [B, visit, A]
  - [A, kill, E]
  - until: day 3
  - expect: {winners: [A, B, C, D]}
---
name: They win even with every succubus dead
ruleset: werewolf
seats: {A: wolf, B: succubus, C: villager, D: villager, E: villager}
steps:
  - [B, visit, C]
  - until: night 2
  - [B, visit, D]
  - until: night 3
  - [B, visit, A]
  - until: night 4
  - [B, visit, E]
  - [A, kill, E]
  - until: day 4
  - expect: {dead: [B, E], winners: [A, B, C, D, E]}
---
name: The wolves' win at dawn comes first, though an entranced wolf has no part in it
ruleset: werewolf
seats: {A: wolf, B: succubus, C: cultist}
steps:
  - [B, visit, A]
  - [A, kill, C]
  - until: day 1
  - expect: {winners: [C]}
---
name: A harlot who visits her is entranced
ruleset: werewolf
seats: {A: wolf, B: succubus, C: harlot}
extras: {villager: 4}
steps:
  - [C, visit, B]
  - refused: [B, visit, D]
  - expect: {holds: {C: "mark:entranced"}}
---
name: She dies in a house that the pack attacks
ruleset: werewolf
seats: {A: wolf, B: succubus}
extras: {villager: 5}
steps:
  - [B, visit, C]
  - [A, kill, C]
  - until: day 1
  - expect: {dead: [B, C]}
---
name: Succubi know each other, and the entranced are freed once all have left
ruleset: werewolf
seats: {A: wolf, B: succubus, C: succubus}
extras: {villager: 5}
steps:
  - refused: [B, visit, C]
  - [B, visit, D]
  - remove: B
  - expect: {holds: {D: "mark:entranced"}}
  - remove: C
  - expect: {holds: {D: "not mark:entranced"}, told: {B: ["The succubi: B and C"]}}
