name: A lucky peek shows one wolf
ruleset: hollow
seats: {A: werewolf, B: werewolf, C: little-girl, D: witch, E: villager, F: villager}
steps:
  - [C, use]
  - [A, kill, E]
  - fix: [peek, hit]
  - fix: [peek, B]
  - fix: [peek, miss]
  - until: day 1
  - expect: {dead: [E], told: {C: [B is a Werewolf]}, not_told: {C: [A is a Werewolf]}}
---
name: Caught, she is eaten in the victim's place
ruleset: hollow
seats: {A: werewolf, B: werewolf, C: little-girl, D: witch, E: villager, F: villager}
steps:
  - [C, use]
  - [A, kill, E]
  - fix: [peek, miss]
  - fix: [peek, hit]
  - until: day 1
  - expect: {dead: [C], not_told: {C: [is a Werewolf]}}
---
name: The Witch is then told of her, and can heal her
ruleset: hollow
seats: {A: werewolf, B: werewolf, C: little-girl, D: witch, E: villager, F: villager}
steps:
  - [C, use]
  - [A, kill, E]
  - fix: [peek, miss]
  - fix: [peek, hit]
  - refused: [D, heal, E]
  - [D, heal, C]
  - until: day 1
  - expect: {dead: [], told: {D: [C is attacked tonight]}}
---
name: If the wolves have no victim, there is no place to take
ruleset: hollow
seats: {A: werewolf, B: werewolf, C: little-girl, D: witch, E: villager, F: villager}
steps:
  - [C, use]
  - fix: [peek, miss]
  - fix: [peek, hit]
  - until: day 1
  - expect: {dead: []}
---
name: She need not peek
ruleset: hollow
seats: {A: werewolf, B: werewolf, C: little-girl, D: witch, E: villager, F: villager}
steps:
  - [C, pass]
  - [A, kill, E]
  - until: day 1
  - expect: {dead: [E]}
---
name: A narrator enters what happened, and no dice are rolled
ruleset: hollow
options: {human_host: true}
seats: {A: werewolf, B: werewolf, C: little-girl, D: witch, E: villager, F: villager}
steps:
  - refused: [C, peek]
  - [C, caught]
  - [A, kill, E]
  - until: day 1
  - expect: {dead: [C]}
