name: A ghost made by the pack hunts the Wolfteam, and wins when it loses
ruleset: werewolf
seats: {A: wolf, B: vengeful-ghost, C: cultist}
extras: {villager: 5}
steps:
  - expect: {not_told: {B: ["ghost"]}}
  - [A, kill, B]
  - until: night 2
  - expect: {choices: {B: {kill: [A, C]}}}
  - refused: [B, pass]
  - [B, kill, A]
  - until: day 2
  - expect: {winners: [B, D, E, F, G, H]}
---
name: A ghost made by the vote hunts everybody else, by lot if need be, and wins with the wolves
ruleset: werewolf
start: day 1
seats: {A: wolf, B: vengeful-ghost, C: jester, D: villager, E: villager}
steps:
  - execute: B
  - expect: {choices: {B: {kill: [C, D, E]}}}
  - [A, kill, D]
  - fix: [kill-timeout, C]
  - until: day 2
  - expect: {dead: [B, C, D], winners: [A, B]}
---
name: A ghost made by a vampire hunts that team
ruleset: werewolf
seats: {A: wolf, B: vengeful-ghost, C: vampire, D: thrall}
extras: {villager: 5}
steps:
  - [C, bite, B]
  - until: night 2
  - [C, bite, B]
  - until: night 3
  - expect: {choices: {B: {kill: [C, D]}}}
---
name: A ghost loses to a Win Stealer
ruleset: werewolf
seats: {A: wolf, B: vengeful-ghost, C: demoniac}
extras: {villager: 4}
steps:
  - [A, kill, B]
  - until: day 1
  - execute: A
  - expect: {winners: [C]}
---
name: A village-hunting ghost gets the credit ahead of a hunter
ruleset: werewolf
options: {totems: random}
start: day 1
seats: {A: wolf, B: vengeful-ghost, C: hunter, D: shaman}
extras: {villager: 5}
steps:
  - fix: [totem, D, retribution]
  - execute: B
  - [D, give, E]
  - [B, kill, E]
  - [C, kill, E]
  - until: day 2
  - expect: {dead: [B, E], told: {B: ["banished"]}}
---
name: A ghost that died of grief hunts whoever caused its lover's death
ruleset: werewolf
seats: {A: wolf, B: vengeful-ghost, C: bodyguard, D: matchmaker}
extras: {villager: 4}
steps:
  - [D, match, B, C]
  - [C, guard, E]
  - [A, kill, E]
  - until: night 2
  - expect: {deaths: [C, B], choices: {B: {kill: [A]}}}
---
name: A hunter who is turned on the night of the kill still makes a village-hunting ghost
ruleset: werewolf
start: day 1
seats: {A: alpha-wolf, B: wolf, C: hunter, D: vengeful-ghost}
extras: {villager: 6}
steps:
  - execute: B
  - [C, kill, D]
  - [A, bite, C]
  - until: night 3
  - expect: {roles: {C: wolf}, choices: {D: {kill: [E, F, G, H, I, J]}}}
