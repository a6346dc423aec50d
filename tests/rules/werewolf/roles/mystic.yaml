name: A mystic counts the living Wolfteam at each dusk, and nobody else
ruleset: werewolf
seats: {A: wolf, B: mystic, C: cultist, D: traitor, E: monster, F: vampire}
extras: {villager: 4}
steps:
  - expect: {told: {B: ["on the Wolfteam: 3"]}}
  - [A, kill, C]
  - until: night 2
  - expect: {told: {B: ["Night 2", "on the Wolfteam: 2"]}}
