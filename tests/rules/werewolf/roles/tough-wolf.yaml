name: A tough wolf survives one vote, and is exposed
ruleset: werewolf
start: day 1
seats: {A: tough-wolf}
extras: {villager: 6}
steps:
  - execute: A
  - expect: {dead: [], phase: night 2, told: {B: ["A’s role: tough wolf"]}}
  - until: day 2
  - execute: A
  - expect: {dead: [A]}
---
name: A bullet only wounds a tough wolf
ruleset: werewolf
start: day 1
seats: {A: tough-wolf, B: sharpshooter}
extras: {villager: 5}
steps:
  - [B, shoot, A]
  - expect: {dead: []}
  - refused: [A, vote, B]
