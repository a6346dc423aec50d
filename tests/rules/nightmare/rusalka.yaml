name: Her charms take the night action, but not the vote or the day action
ruleset: nightmare
start: night 1
seats: {A: rusalka, B: warlock}
extras: {townsman: 3, jester: 1}
steps:
  - [A, use, B]
  - [B, kill, C]
  - until: day 1
  - expect:
      dead: []
      prompts: {B: [vote, doll]}
      told: {B: [did not work]}
      explained: [B was blocked by A’s Love Charms]
---
name: A target who did nothing notices nothing
ruleset: nightmare
start: night 1
seats: {A: rusalka, B: warlock}
extras: {townsman: 3, jester: 1}
steps:
  - [A, use, B]
  - until: day 1
  - expect: {not_told: {B: [did not work, blocked]}}
