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
