name: A mayor learns of the office by surviving a vote, once
ruleset: werewolf
start: day 1
seats: {A: wolf, B: [villager, mayor]}
extras: {villager: 5}
steps:
  - expect: {not_told: {B: ["mayor"]}}
  - execute: B
  - expect: {dead: [], phase: night 2, told: {B: ["turns out to be the mayor"]}}
  - until: day 2
  - execute: B
  - expect: {dead: [B]}
---
name: The office is no help at night
ruleset: werewolf
seats: {A: wolf, B: mayor}
extras: {villager: 5}
steps:
  - expect: {not_told: {B: ["mayor"]}}
  - [A, kill, B]
  - until: day 1
  - expect: {dead: [B]}
