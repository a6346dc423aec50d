name: An aura shows the team in spite of a curse
ruleset: werewolf
seats:
  A: wolf
  B: augur
  C: augur
  D: augur
  E: traitor
  F: [villager, cursed-villager]
  G: vampire
extras: {villager: 3}
steps:
  - [B, see, E]
  - [C, see, F]
  - [D, see, G]
  - expect: {told: {B: ["E has a red aura"], C: ["F has a blue aura"], D: ["G has a grey aura"]}}
---
name: A Hidden role has the aura of its cover
ruleset: werewolf
options: {cover: cultist}
seats: {A: wolf, B: augur, C: amnesiac}
extras: {villager: 4}
steps:
  - [B, see, C]
  - expect: {told: {B: ["C has a red aura"]}}
