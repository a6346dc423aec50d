name: A drunk has three times the bullets and a worse aim
ruleset: werewolf
start: day 1
seats: {A: wolf, B: [village-drunk, gunner]}
extras: {villager: 6}
steps:
  - fix: [hit, miss]
  - fix: [explodes, miss]
  - [B, shoot, A]
  - fix: [hit, hit]
  - fix: [lethal, miss]
  - [B, shoot, C]
  - expect: {told: {B: ["3 bullets"]}, explained: ["50% roll", "10% roll", "5% roll"]}
---
name: A drunk assassin's mark is drawn by lot
ruleset: werewolf
seats: {A: wolf, B: [village-drunk, assassin]}
extras: {villager: 6}
steps:
  - fix: [stagger, D]
  - refused: [B, target, C]
  - expect: {told: {B: ["Your mark is D"]}}
  - [A, kill, B]
  - until: day 1
  - expect: {deaths: [B, D]}
