name: A vigilante may kill Wolves, vampires and Win Stealers night after night
ruleset: werewolf
seats: {A: wolf, B: vigilante, C: wolf-cub, D: vampire, E: demoniac}
extras: {villager: 5}
steps:
  - [B, kill, C]
  - until: night 2
  - [B, kill, D]
  - until: night 3
  - [B, kill, E]
  - until: day 3
  - expect: {dead: [C, D, E]}
---
name: Guilt follows an attack on a traitor, even a stopped one, and no guard helps
ruleset: werewolf
seats: {A: wolf, B: vigilante, C: traitor, D: guardian-angel, E: guardian-angel}
extras: {villager: 4}
steps:
  - [B, kill, C]
  - [D, guard, C]
  - [E, guard, B]
  - until: day 1
  - expect: {dead: [B], explained: ["B fell to guilt"]}
