name: A cultist knows no wolves, counts against parity, and wins with them
ruleset: werewolf
seats: {A: wolf, B: cultist, C: villager, D: villager}
steps:
  - expect: {groups: {wolfchat: [A]}, not_told: {B: ["wolfchat"], A: ["cultist"]}}
  - [A, kill, C]
  - until: day 1
  - expect: {winners: null}
  - execute: D
  - expect: {winners: [A, B]}
