name: Talk is open, and the most voted leaves with his role shown
ruleset: hollow
options: {captain: false}
start: day 2
seats: {A: werewolf, B: werewolf, C: seer, D: witch, E: hunter, F: cupid, G: villager, H: villager, I: villager}
steps:
  - expect: {speaks: {A: [public], G: [public]}}
  - [G, vote, A]
  - [H, vote, A]
  - [A, vote, G]
  - until: night 3
  - expect: {dead: [A], told: {I: ["A is out. Role: Werewolf"]}}
---
name: The tied are run off, with everybody voting
ruleset: hollow
options: {captain: false}
start: day 2
seats: {A: werewolf, B: werewolf, C: seer, D: witch, E: hunter, F: cupid, G: villager, H: villager, I: villager}
steps:
  - [G, vote, A]
  - [A, vote, G]
  - refused: [H, runoff, I]
  - [G, runoff, A]
  - until: night 3
  - expect: {dead: [A]}
---
name: A second tie removes nobody
ruleset: hollow
options: {captain: false}
start: day 2
seats: {A: werewolf, B: werewolf, C: seer, D: witch, E: hunter, F: cupid, G: villager, H: villager, I: villager}
steps:
  - [G, vote, A]
  - [A, vote, G]
  - [G, runoff, A]
  - [A, runoff, G]
  - until: night 3
  - expect: {dead: []}
