name: The most named player is taken
ruleset: werewolf
seats: {A: wolf, B: wolf, C: wolf}
extras: {villager: 6}
steps:
  - [A, kill, D]
  - [B, kill, E]
  - [C, kill, E]
  - until: day 1
  - expect: {dead: [E]}
---
name: A tie in the pack is settled by lot
ruleset: werewolf
seats: {A: wolf, B: wolf}
extras: {villager: 7}
steps:
  - [A, kill, D]
  - [B, kill, E]
  - fix: [kill, D]
  - until: day 1
  - expect: {dead: [D]}
---
name: The pack cannot pass or name wolfchat, but can name a cultist or a minion
ruleset: werewolf
seats: {A: wolf, B: traitor, C: cultist, D: minion}
extras: {villager: 5}
steps:
  - refused: [A, pass]
  - expect: {choices: {A: {kill: [C, D, E, F, G, H, I]}}}
  - until: day 1
  - expect: {dead: []}
---
name: All of wolfchat sees the pack's choice
ruleset: werewolf
seats: {A: wolf, B: hag}
extras: {villager: 5}
steps:
  - [A, kill, C]
  - [B, hex, D]
  - expect:
      told: {B: ["A’s role: wolf", "A wants to kill C"], A: ["B hexes D"]}
      not_told: {C: ["wants to kill", "hexes"]}
