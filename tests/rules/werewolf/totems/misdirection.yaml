name: A seer is told at once where the vision went
ruleset: werewolf
options: {totems: random}
seats: {A: wolf, B: shaman, C: seer, D: villager, E: villager, F: harlot}
extras: {villager: 2}
steps:
  - fix: [totem, B, misdirection]
  - [B, give, C]
  - until: night 2
  - fix: [misdirected, F]
  - [C, see, E]
  - expect: {told: {C: ["You meant E, but found F", "F’s role: harlot"]}}
---
name: A killer is not told, and may hit an ally
ruleset: werewolf
options: {totems: random}
seats: {A: wolf, B: wolf, C: shaman}
extras: {villager: 5}
steps:
  - fix: [totem, C, misdirection]
  - fix: [totem, C, influence]
  - [C, give, A]
  - until: night 2
  - [C, give, E]
  - fix: [misdirected, A, B]
  - [A, kill, C]
  - until: day 2
  - expect: {dead: [B], not_told: {A: ["You meant"]}}
---
name: A shaman finds out at dawn, and cannot repeat the real recipient
ruleset: werewolf
options: {totems: random}
seats: {A: wolf, B: shaman}
extras: {villager: 6}
steps:
  - fix: [totem, B, misdirection]
  - fix: [totem, B, influence]
  - [B, give, B]
  - until: night 2
  - fix: [misdirected, E]
  - [B, give, D]
  - expect: {not_told: {B: ["You meant"]}}
  - until: night 3
  - expect: {told: {B: ["You meant D, but found E"]}}
  - refused: [B, give, E]
  - [B, give, D]
---
name: Choosing oneself and voting are exempt
ruleset: werewolf
options: {totems: random}
seats: {A: wolf, B: shaman, C: guardian-angel}
extras: {villager: 5}
steps:
  - fix: [totem, B, misdirection]
  - fix: [totem, B, influence]
  - [B, give, C]
  - until: day 1
  - [C, vote, E]
  - close
  - [B, give, D]
  - [C, guard, C]
  - [A, kill, C]
  - until: day 2
  - expect: {dead: [E]}
---
name: It works on a holder who has become a ghost
ruleset: werewolf
options: {totems: random}
seats: {A: wolf, B: shaman, C: vengeful-ghost}
extras: {villager: 5}
steps:
  - fix: [totem, B, misdirection]
  - fix: [totem, B, influence]
  - [B, give, C]
  - [A, kill, C]
  - until: night 2
  - [B, give, D]
  - fix: [misdirected, H]
  - [C, kill, A]
  - until: day 2
  - expect: {dead: [C, H]}
---
name: A choice that is changed strays anew, and the first one is forgotten
ruleset: werewolf
options: {totems: random}
seats: {A: wolf, B: shaman, C: hunter}
extras: {villager: 6}
steps:
  - fix: [totem, B, misdirection]
  - fix: [totem, B, influence]
  - [B, give, C]
  - until: night 2
  - fix: [misdirected, D]
  - [C, kill, E]
  - fix: [misdirected, I]
  - [C, kill, H]
  - until: day 2
  - expect: {dead: [I]}
