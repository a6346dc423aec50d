name: A blessing is given once, and works from dusk
ruleset: werewolf
start: day 1
seats: {A: wolf, B: priest, C: sharpshooter}
extras: {villager: 5}
steps:
  - [B, bless, D]
  - until: night 2
  - [A, kill, D]
  - until: day 2
  - expect: {dead: [], not_told: {E: ["was attacked"]}}
  - refused: [B, bless, E]
  - [C, shoot, D]
  - expect: {dead: [D]}
---
name: Consecration costs the vote, and lets a ghost rest for a night
ruleset: werewolf
seats: {A: wolf, B: priest, C: vengeful-ghost}
extras: {villager: 5}
steps:
  - [A, kill, C]
  - until: day 1
  - refused: [B, consecrate, D]
  - [B, consecrate, C]
  - refused: [B, vote, A]
  - until: night 2
  - refused: [C, kill, A]
  - until: day 2
  - expect: {dead: [C]}
  - until: night 3
  - [C, kill, A]
