name: Eaten, the Hunter shoots in the morning, before the election
ruleset: hollow
seats: {A: werewolf, B: werewolf, C: seer, D: witch, E: hunter, F: cupid, G: villager, H: villager, I: villager}
steps:
  - [A, kill, E]
  - until: day 1
  - [E, shoot, A]
  - expect: {deaths: [E, A], step: poll-elect}
---
name: He shoots when he is poisoned
ruleset: hollow
seats: {A: werewolf, B: werewolf, C: seer, D: witch, E: hunter, F: cupid, G: villager, H: villager, I: villager}
steps:
  - [D, poison, E]
  - until: day 1
  - [E, shoot, A]
  - expect: {deaths: [E, A]}
---
name: He shoots when he is voted out
ruleset: hollow
options: {captain: false}
start: day 2
seats: {A: werewolf, B: werewolf, C: seer, D: witch, E: hunter, F: cupid, G: villager, H: villager, I: villager}
steps:
  - execute: E
  - [E, shoot, A]
  - expect: {deaths: [E, A], phase: night 3}
---
name: He shoots when he dies of grief
ruleset: hollow
seats: {A: werewolf, B: werewolf, C: seer, D: witch, E: hunter, F: cupid, G: villager, H: villager, I: villager}
steps:
  - [F, use, E, G]
  - [A, kill, G]
  - until: day 1
  - [E, shoot, A]
  - expect: {deaths: [E, G, A]}
---
name: He need not shoot
ruleset: hollow
options: {captain: false}
start: day 2
seats: {A: werewolf, B: werewolf, C: seer, D: witch, E: hunter, F: cupid, G: villager, H: villager, I: villager}
steps:
  - execute: E
  - [E, pass]
  - expect: {deaths: [E], phase: night 3}
---
name: His shot comes before any win is checked
ruleset: hollow
seats: {A: werewolf, B: hunter}
steps:
  - [A, kill, B]
  - until: day 1
  - expect: {winners: null}
  - [B, shoot, A]
  - expect: {winners: [], alive: []}
