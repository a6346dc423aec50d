name: A wolf shaman gives a known totem and kills too
ruleset: werewolf
seats: {A: wolf-shaman, B: seer}
extras: {villager: 5}
steps:
  - fix: [totem, A, silence]
  - [A, give, B]
  - [A, kill, C]
  - until: night 2
  - expect: {dead: [C], told: {A: ["the silence totem"]}}
  - refused: [B, see, A]
