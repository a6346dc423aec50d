name: Tom is shown a plain Villager with an Offense role
ruleset: witchhunt
seats: {T: peeping-tom, H: hunter, S: [judge, spy], W: [leeroy, witch]}
extras: {fanatic: 3}
steps:
  - expect: {told: {T: [H is a plain Villager with an Offense role]}}
---
name: Tom is told when there is none
ruleset: witchhunt
seats: {T: peeping-tom, W: [leeroy, witch]}
extras: {fanatic: 2}
steps:
  - expect: {told: {T: [No plain Villager has an Offense role]}}
