name: A doom of death holds although the doomsayer dies
ruleset: werewolf
seats: {A: doomsayer, B: wolf, C: hunter}
extras: {villager: 6}
steps:
  - fix: [doom, death]
  - [A, doom, D]
  - [C, kill, A]
  - expect: {told: {A: ["D’s death"]}}
  - until: day 1
  - expect: {dead: [A, D]}
---
name: A doom of lycanthropy comes true on the next night, and nobody is doomed twice running
ruleset: werewolf
seats: {A: doomsayer}
extras: {villager: 7}
steps:
  - fix: [doom, lycanthropy]
  - [A, see, B]
  - until: night 2
  - refused: [A, doom, B]
  - [A, kill, B]
  - until: day 2
  - expect: {roles: {B: wolf}, dead: []}
---
name: The sick cannot vote or act, and infect the pack
ruleset: werewolf
seats: {A: doomsayer, B: seer}
extras: {villager: 6}
steps:
  - fix: [doom, sickness]
  - [A, doom, B]
  - until: day 1
  - refused: [B, vote, A]
  - until: night 2
  - refused: [B, see, A]
  - [A, kill, B]
  - until: night 3
  - refused: [A, kill, C]
