name: A curse begins in the morning, and its victim is not told
ruleset: werewolf
seats: {A: wolf, B: warlock, C: seer}
extras: {villager: 5}
steps:
  - [B, curse, D]
  - [C, see, D]
  - until: night 2
  - [C, see, D]
  - refused: [B, curse, D]
  - expect: {told: {C: ["D’s role: villager", "D’s role: wolf"]}, not_told: {D: ["cursed"]}}
---
name: The Innocent cannot be cursed
ruleset: werewolf
seats: {A: wolf, B: warlock, C: jester}
extras: {villager: 5}
steps:
  - [B, curse, C]
  - until: day 1
  - expect: {holds: {C: "not holds:cursed-villager"}}
---
name: A curse fails if the warlock dies that night, even of grief
ruleset: werewolf
seats: {A: wolf, B: warlock, C: matchmaker}
extras: {villager: 5}
steps:
  - [C, match, B, E]
  - [B, curse, D]
  - [A, kill, E]
  - until: day 1
  - expect: {dead: [B, E], holds: {D: "not holds:cursed-villager"}}
---
name: A warlock who is left out of wolfchat still knows who is cursed
ruleset: werewolf
options: {wolfchat_for: wolves}
seats: {A: wolf, B: warlock, C: [villager, cursed-villager]}
extras: {villager: 5}
steps:
  - expect: {told: {B: ["C is cursed"]}, choices: {B: {curse: [A, D, E, F, G, H]}}}
