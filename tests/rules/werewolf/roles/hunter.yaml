name: A hunter's one attack is spent even if it is stopped
ruleset: werewolf
seats: {A: wolf, B: hunter, C: guardian-angel}
extras: {villager: 4}
steps:
  - [B, pass]
  - until: night 2
  - [B, kill, A]
  - [C, guard, A]
  - until: night 3
  - expect: {dead: []}
  - refused: [B, kill, A]
---
name: A hunter and a wolf kill each other
ruleset: werewolf
seats: {A: wolf, B: hunter}
extras: {villager: 5}
steps:
  - [A, kill, B]
  - [B, use, A]
  - until: day 1
  - expect: {dead: [A, B]}
