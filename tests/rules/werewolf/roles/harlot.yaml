name: The pack finds a harlot's house empty
ruleset: werewolf
seats: {A: wolf, B: harlot}
extras: {villager: 5}
steps:
  - [B, visit, C]
  - [A, kill, B]
  - until: day 1
  - expect:
      dead: []
      told: {C: ["B spends the night with you", "an empty house"]}
      not_told: {D: ["B spends"]}
---
name: A harlot dies with her host
ruleset: werewolf
seats: {A: wolf, B: harlot}
extras: {villager: 5}
steps:
  - [B, visit, C]
  - [A, kill, C]
  - until: day 1
  - expect: {dead: [B, C]}
---
name: A Wolf's house is deadly, but a traitor's is not
ruleset: werewolf
seats: {A: wolf, B: harlot, C: harlot, D: traitor}
extras: {villager: 5}
steps:
  - [B, visit, A]
  - [C, visit, D]
  - until: day 1
  - expect: {dead: [B]}
---
name: Other attacks follow her wherever she is
ruleset: werewolf
seats: {A: wolf, B: harlot, C: hunter}
extras: {villager: 4}
steps:
  - [B, visit, D]
  - [C, kill, B]
  - until: day 1
  - expect: {dead: [B]}
---
name: Each person in the house is attacked separately
ruleset: werewolf
seats: {A: wolf, B: harlot, C: guardian-angel}
extras: {villager: 4}
steps:
  - [B, visit, D]
  - [C, guard, D]
  - [A, kill, D]
  - until: day 1
  - expect: {dead: [B]}
---
name: A guest dies in the house of an owner who is out
ruleset: werewolf
seats: {A: wolf, B: harlot, C: harlot}
extras: {villager: 5}
steps:
  - [B, visit, D]
  - [C, visit, B]
  - [A, kill, B]
  - until: day 1
  - expect: {dead: [C], not_told: {E: ["empty house"]}}
