name: Seats are swapped before anybody's neighbours are asked
ruleset: werewolf
seats: {A: villager, B: mad-scientist, C: villager, D: master-of-teleportation, E: wolf}
extras: {villager: 4}
steps:
  - [D, swap, B, H]
  - [E, kill, B]
  - until: day 1
  - expect: {dead: [B, G, I]}
  - execute: E
  - expect: {winners: [A, B, C, F, G, H, I]}
