name: Nine players give two bullets, and any hit kills a Wolf
ruleset: werewolf
start: day 1
seats: {A: wolf, B: wolf, C: [villager, gunner]}
extras: {villager: 6}
steps:
  - fix: [hit, hit]
  - [C, shoot, A]
  - fix: [hit, hit]
  - fix: [lethal, miss]
  - [C, shoot, D]
  - refused: [C, shoot, B]
  - expect:
      dead: [A]
      told: {E: ["C shoots at A", "D is wounded"]}
      explained: ["75% roll", "20% roll"]
---
name: A missed shot may explode, and no guard helps
ruleset: werewolf
seats: {A: wolf, B: [villager, gunner], C: guardian-angel}
extras: {villager: 4}
steps:
  - [C, guard, B]
  - until: day 1
  - fix: [hit, miss]
  - fix: [explodes, hit]
  - [B, shoot, A]
  - expect: {dead: [B], explained: ["5% roll"]}
---
name: A gunner whom the pack kills may shoot a wolf, and another takes what is left
ruleset: werewolf
seats: {A: wolf, B: wolf, C: [villager, gunner]}
extras: {villager: 6}
steps:
  - [A, kill, C]
  - fix: [fires, hit]
  - fix: [dying-shot, A]
  - until: day 1
  - expect: {deaths: [C, A], holds: {B: "holds:wolf-gunner"}}
  - fix: [hit, miss]
  - [B, shoot, D]
  - refused: [B, shoot, D]
---
name: A last bullet that is fired cannot be taken
ruleset: werewolf
seats: {A: werekitten, B: [villager, gunner]}
extras: {villager: 6}
steps:
  - [A, kill, B]
  - fix: [fires, hit]
  - until: day 1
  - expect: {dead: [B], prompts: {A: [vote]}}
---
name: A gunner whom somebody else kills drops nothing
ruleset: werewolf
seats: {A: wolf, B: [villager, gunner], C: hunter}
extras: {villager: 5}
steps:
  - [A, kill, B]
  - [C, kill, B]
  - until: day 1
  - expect: {dead: [B], prompts: {A: [vote]}}
---
name: The host may give every gun one bullet
ruleset: werewolf
options: {one_bullet: true}
start: day 1
seats: {A: wolf, B: gunner}
extras: {villager: 10}
steps:
  - expect: {told: {B: ["with 1 bullet"]}}
