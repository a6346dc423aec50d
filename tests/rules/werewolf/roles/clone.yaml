name: A clone takes the model's main role only
ruleset: werewolf
seats: {A: wolf, B: clone, C: [seer, mayor]}
extras: {villager: 4}
steps:
  - [B, clone, C]
  - [A, kill, C]
  - until: night 2
  - expect: {roles: {B: seer}, holds: {B: "not holds:mayor"}}
  - [B, see, A]
---
name: A clone of an amnesiac gets the forgotten role
ruleset: werewolf
seats: {A: wolf, B: clone, C: amnesiac}
extras: {villager: 4}
steps:
  - fix: [amnesia, hunter]
  - [B, clone, C]
  - [A, kill, C]
  - until: day 1
  - expect: {roles: {B: hunter}}
---
name: A clone of a clone takes over that one's model
ruleset: werewolf
seats: {A: wolf, B: clone, C: clone, D: seer}
extras: {villager: 4}
steps:
  - [B, clone, C]
  - [C, clone, D]
  - [A, kill, C]
  - until: day 1
  - expect: {roles: {B: clone}}
  - execute: D
  - expect: {roles: {B: seer}}
---
name: A clone who dies with the model does not change
ruleset: werewolf
seats: {A: wolf, B: clone, C: seer, D: matchmaker}
extras: {villager: 4}
steps:
  - [B, clone, C]
  - [D, match, B, C]
  - [A, kill, C]
  - until: day 1
  - expect: {roles: {B: clone}, dead: [B, C]}
