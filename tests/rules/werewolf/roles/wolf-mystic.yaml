name: A wolf mystic counts Safe main roles, and says nothing of Win Stealers in a game without any
ruleset: werewolf
seats: {A: wolf-mystic, B: seer, C: harlot, D: [villager, gunner]}
extras: {villager: 4}
steps:
  - expect: {told: {A: ["are Safe: 2"]}, not_told: {A: ["Win Stealers"]}}
---
name: Win Stealers are counted even after the last has died
ruleset: werewolf
seats: {A: wolf-mystic, B: demoniac}
extras: {villager: 6}
steps:
  - [A, kill, B]
  - until: night 2
  - expect: {told: {A: ["Win Stealers: 1", "Win Stealers: 0"]}}
