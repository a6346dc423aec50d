name: A blessing silently stops one attack, and is renewed at dusk
ruleset: werewolf
seats: {A: wolf, B: blessed-villager, C: hunter}
extras: {villager: 5}
steps:
  - [A, kill, B]
  - until: day 1
  - expect: {dead: [], not_told: {C: ["was attacked"]}}
  - until: night 2
  - [A, kill, B]
  - until: night 3
  - expect: {dead: []}
  - [A, kill, B]
  - [C, kill, B]
  - until: day 3
  - expect: {dead: [B]}
---
name: A game that is taken up by day has the blessing of the dusk before
ruleset: werewolf
start: day 2
seats: {A: wolf, B: [villager, sharpshooter], C: blessed-villager}
extras: {villager: 5}
steps:
  - [B, shoot, C]
  - expect: {dead: []}
---
name: That blessing does not add to the next night's
ruleset: werewolf
start: day 1
seats: {A: wolf, B: hunter, C: blessed-villager}
extras: {villager: 5}
steps:
  - until: night 2
  - [A, kill, C]
  - [B, kill, C]
  - until: day 2
  - expect: {dead: [C]}
---
name: A game that opens by day has no blessing before its first dusk
ruleset: werewolf
options: {first_phase: day}
seats: {A: wolf, B: [villager, sharpshooter], C: blessed-villager}
extras: {villager: 5}
steps:
  - [B, shoot, C]
  - expect: {dead: [C]}
