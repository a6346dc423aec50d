name: A thrall wins with vampires that they do not know
ruleset: werewolf
start: day 1
seats: {A: vampire, B: thrall, C: villager}
steps:
  - expect: {groups: {vampires: [A]}, not_told: {B: ["vampires: A"]}}
  - execute: C
  - expect: {winners: [A, B]}
