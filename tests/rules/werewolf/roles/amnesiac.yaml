name: An amnesiac is told nothing until the dusk of night 3
ruleset: werewolf
seats: {A: wolf, B: amnesiac}
extras: {villager: 6}
steps:
  - fix: [amnesia, werecrow]
  - until: day 2
  - expect: {told: {B: ["Your role: villager"]}, not_told: {B: ["amnesiac", "werecrow"]}}
  - until: night 3
  - expect: {roles: {B: werecrow}, groups: {wolfchat: [A, B]}, prompts: {B: [kill, observe]}}
---
name: What is remembered can decide the game at dusk
ruleset: werewolf
seats: {A: wolf, B: amnesiac, C: villager, D: villager}
steps:
  - fix: [amnesia, traitor]
  - until: night 3
  - expect: {winners: [A, B]}
---
name: An amnesiac who dies early is revealed as one, and wins with the village
ruleset: werewolf
seats: {A: wolf, B: amnesiac}
extras: {villager: 4}
steps:
  - fix: [amnesia, wolf]
  - [A, kill, B]
  - until: day 1
  - execute: A
  - expect: {told: {C: ["B is dead. Role: amnesiac"]}, winners: [B, C, D, E, F]}
