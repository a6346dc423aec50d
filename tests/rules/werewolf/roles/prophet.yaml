name: A prophet learns that nobody has a role
ruleset: werewolf
seats: {A: wolf, B: prophet}
extras: {villager: 4}
steps:
  - [B, pray, seer]
  - refused: [B, pray, wolf]
  - expect: {told: {B: ["No living player has the role seer"]}}
---
name: A prophet gets a third of the living, among them a holder of a secondary role
ruleset: werewolf
seats: {A: wolf, B: prophet, C: [villager, gunner]}
extras: {villager: 6}
steps:
  - fix: [pray, C]
  - fix: [pray, E]
  - fix: [pray, G]
  - [B, pray, gunner]
  - expect: {told: {B: ["has the role gunner: C, E, and G."]}}
---
name: A forgotten role counts
ruleset: werewolf
seats: {A: wolf, B: prophet, C: amnesiac}
extras: {villager: 2}
steps:
  - fix: [amnesia, hunter]
  - [B, pray, hunter]
  - expect: {told: {B: ["has the role hunter: C."]}}
