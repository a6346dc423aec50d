name: The sleeper cannot vote and lowers the majority for a day, but can still act
ruleset: werewolf
options: {totems: random}
seats: {A: wolf, B: shaman, C: detective}
extras: {villager: 5}
steps:
  - fix: [totem, B, narcolepsy]
  - fix: [totem, B, influence]
  - [B, give, C]
  - until: day 1
  - refused: [C, vote, A]
  - [C, id, A]
  - votes: {D: [A, B, E, F]}
  - expect: {dead: [D]}
  - [B, give, E]
  - until: day 2
  - [C, vote, A]
