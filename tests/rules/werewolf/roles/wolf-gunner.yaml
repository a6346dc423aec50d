name: A wolf gunner has one bullet in a small game
ruleset: werewolf
start: day 1
seats: {A: wolf-gunner}
extras: {villager: 7}
steps:
  - fix: [hit, hit]
  - fix: [lethal, hit]
  - [A, shoot, B]
  - refused: [A, shoot, C]
  - expect: {dead: [B], explained: ["70% roll", "60% roll"]}
---
name: A wolf gunner always misses wolfchat
ruleset: werewolf
options: {wolf_gunner_hit: 100}
start: day 1
seats: {A: wolf-gunner, B: traitor}
extras: {villager: 6}
steps:
  - [A, shoot, B]
  - expect: {told: {C: ["A misses"]}}
---
name: Its gun neither fires on death nor is taken
ruleset: werewolf
seats: {A: wolf-gunner, B: wolf, C: hunter}
extras: {villager: 5}
steps:
  - [C, kill, A]
  - until: day 1
  - expect: {dead: [A], prompts: {B: [vote]}}
