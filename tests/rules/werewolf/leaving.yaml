name: A leaver is revealed, sets nothing off and cannot win
ruleset: werewolf
seats: {A: wolf, B: mad-scientist, C: matchmaker}
extras: {villager: 5}
steps:
  - [C, match, B, D]
  - until: day 1
  - remove: B
  - expect: {dead: [B], told: {C: ["B is dead. Role: mad scientist"]}}
  - execute: A
  - expect: {winners: [C, D, E, F, G, H]}
---
name: A killer whose target leaves chooses again
ruleset: werewolf
seats: {A: wolf, B: hunter, C: [villager, assassin]}
extras: {villager: 5}
steps:
  - [A, kill, D]
  - [B, kill, D]
  - [C, target, D]
  - remove: D
  - [A, kill, E]
  - [B, kill, F]
  - [C, target, G]
  - until: day 1
  - execute: C
  - expect: {dead: [C, D, E, F, G]}
---
name: A wild child whose idol leaves in the same night chooses again
ruleset: werewolf
seats: {A: wolf, B: wild-child}
extras: {villager: 5}
steps:
  - [B, choose, C]
  - remove: C
  - expect: {roles: {B: wild-child}}
  - [B, choose, D]
  - [A, kill, D]
  - until: day 1
  - expect: {roles: {B: wolf}}
---
name: A cub that leaves is not avenged
ruleset: werewolf
start: day 1
seats: {A: wolf, B: wolf-cub}
extras: {villager: 6}
steps:
  - remove: B
  - until: night 2
  - refused: [A, kill, C, D]
  - [A, kill, C]
---
name: The last wolf's leaving ends the game
ruleset: werewolf
seats: {A: wolf}
extras: {villager: 5}
steps:
  - remove: A
  - expect: {winners: [B, C, D, E, F]}
---
name: A leaver's choices lapse
ruleset: werewolf
seats: {A: wolf, B: hunter}
extras: {villager: 5}
steps:
  - [B, kill, C]
  - remove: B
  - until: day 1
  - expect: {dead: [B]}
