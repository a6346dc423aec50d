name: Only the main role is shown of the dead
ruleset: werewolf
seats: {A: wolf, B: [seer, gunner, mayor]}
extras: {villager: 5}
steps:
  - [A, kill, B]
  - fix: [fires, miss]
  - until: day 1
  - expect: {told: {C: ["B is dead. Role: seer."]}, not_told: {C: ["gunner", "mayor"]}}
---
name: The host may show only the team, which unmasks a traitor
ruleset: werewolf
options: {reveal: team}
start: day 1
seats: {A: wolf, B: traitor}
extras: {villager: 5}
steps:
  - execute: B
  - expect: {told: {C: ["B is dead. Side: the wolves"]}, not_told: {C: ["traitor"]}}
---
name: The host may show nothing
ruleset: werewolf
options: {reveal: "off"}
seats: {A: wolf, B: seer}
extras: {villager: 5}
steps:
  - [A, kill, B]
  - until: day 1
  - expect: {told: {C: ["B is dead."]}, not_told: {C: ["seer", "B is dead. Side"]}}
---
name: Chance can decide what is shown
ruleset: werewolf
options: {reveal: random, tally: random}
seats: {A: wolf, B: seer}
extras: {villager: 5}
steps:
  - fix: [reveal, team]
  - fix: [tally, off]
  - [A, kill, B]
  - until: day 1
  - expect: {told: {C: ["revealed by team", "B is dead. Side: the village"]}}
