name: A detective learns one true role a day
ruleset: werewolf
start: day 1
seats: {A: wolf, B: detective, C: [traitor, cursed-villager]}
extras: {villager: 5}
steps:
  - fix: [id, miss]
  - [B, id, C]
  - refused: [B, id, A]
  - expect: {told: {B: ["C’s role: traitor"]}, not_told: {A: ["detective"]}}
---
name: A detective may be named to wolfchat
ruleset: werewolf
start: day 1
seats: {A: wolf, B: detective, C: traitor}
extras: {villager: 5}
steps:
  - fix: [id, hit]
  - [B, id, D]
  - expect: {told: {A: ["B is a detective"], C: ["B is a detective"]}, not_told: {D: ["detective"]}}
---
name: A detective sees what an amnesiac will remember
ruleset: werewolf
start: day 1
seats: {A: wolf, B: detective, C: amnesiac}
extras: {villager: 5}
steps:
  - fix: [amnesia, hag]
  - [B, id, C]
  - expect: {told: {B: ["C’s role: hag"]}}
