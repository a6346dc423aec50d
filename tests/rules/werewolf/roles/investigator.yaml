name: The Neutrals are one team, and the vampires another
ruleset: werewolf
start: day 1
seats: {A: wolf, B: investigator, C: investigator, D: jester, E: monster, F: thrall}
extras: {villager: 3}
steps:
  - refused: [B, investigate, B, D]
  - [B, investigate, D, E]
  - [C, investigate, E, F]
  - expect: {told: {B: ["D and E are on the same team"], C: ["E and F are on different teams"]}}
---
name: Lovers always match
ruleset: werewolf
seats: {A: wolf, B: investigator, C: matchmaker}
extras: {villager: 5}
steps:
  - [C, match, A, D]
  - until: day 1
  - [B, investigate, A, D]
  - expect: {told: {B: ["on the same team"]}}
---
name: An amnesiac is on the team of the forgotten role
ruleset: werewolf
start: day 1
seats: {A: wolf, B: investigator, C: amnesiac}
extras: {villager: 5}
steps:
  - fix: [amnesia, hag]
  - [B, id, A, C]
  - expect: {told: {B: ["on the same team"]}}
