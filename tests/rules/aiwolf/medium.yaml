name: The Medium learns whether the player voted out that day was a Werewolf
ruleset: aiwolf
seats: {A: werewolf, B: werewolf, C: possessed, D: seer, E: medium, F: bodyguard, G: villager, H: villager, I: villager}
steps:
  - until: day 1
  - execute: A
  - until: day 2
  - execute: G
  - until: day 3
  - expect: {told: {E: [A is a Werewolf, G is not a Werewolf]}, not_told: {H: [is a Werewolf, not a Werewolf]}}
---
name: He learns nothing of the wolves' victims, or after a day with no exit
ruleset: aiwolf
seats: {A: werewolf, B: werewolf, C: possessed, D: seer, E: medium, F: bodyguard, G: villager, H: villager, I: villager}
steps:
  - until: night 1
  - [A, kill, G]
  - until: day 3
  - expect: {not_told: {E: [a Werewolf]}}
---
name: A Medium who is voted out learns nothing
ruleset: aiwolf
seats: {A: werewolf, B: werewolf, C: possessed, D: seer, E: medium, F: bodyguard, G: villager, H: villager, I: villager}
steps:
  - until: day 1
  - execute: E
  - until: day 2
  - expect: {not_told: {E: [a Werewolf]}}
