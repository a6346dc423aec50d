name: The ability is cancelled, both act in their new roles, and the totem is spent
ruleset: werewolf
options: {totems: random}
seats: {A: wolf, B: shaman, C: seer, D: hunter, E: oracle}
extras: {villager: 3}
steps:
  - fix: [totem, B, exchange]
  - fix: [totem, B, influence]
  - [B, give, D]
  - until: night 2
  - [C, see, D]
  - expect: {roles: {C: hunter, D: seer}, not_told: {C: ["D’s role"]}}
  - [E, see, D]
  - [D, see, A]
  - [C, kill, F]
  - [B, give, G]
  - until: day 2
  - expect: {roles: {E: oracle}, dead: [F]}
---
name: Tonight's totem travels with the role
ruleset: werewolf
options: {totems: random}
seats: {A: wolf, B: shaman, C: seer}
extras: {villager: 5}
steps:
  - fix: [totem, B, exchange]
  - fix: [totem, B, death]
  - [B, give, B]
  - until: night 2
  - [C, see, B]
  - expect: {roles: {C: shaman}, told: {C: ["the death totem"]}}
  - [C, give, D]
  - until: day 2
  - expect: {dead: [D]}
---
name: A wild child's idol travels with the role
ruleset: werewolf
options: {totems: random}
seats: {A: wolf, B: shaman, C: wild-child, D: seer}
extras: {villager: 4}
steps:
  - fix: [totem, B, exchange]
  - fix: [totem, B, influence]
  - [B, give, C]
  - [C, choose, E]
  - until: night 2
  - [D, see, C]
  - [B, give, G]
  - [A, kill, E]
  - until: day 2
  - expect: {roles: {D: wolf, C: seer}}
---
name: A hunter's shot starts fresh
ruleset: werewolf
options: {totems: random}
seats: {A: wolf, B: shaman, C: hunter, D: seer}
extras: {villager: 4}
steps:
  - fix: [totem, B, exchange]
  - fix: [totem, B, influence]
  - [B, give, C]
  - [C, kill, H]
  - until: night 2
  - [D, see, C]
  - [D, kill, G]
  - [B, give, E]
  - until: day 2
  - expect: {dead: [G, H]}
---
name: An amnesiac's role comes as it will be remembered
ruleset: werewolf
options: {totems: random}
seats: {A: wolf, B: shaman, C: amnesiac, D: seer}
extras: {villager: 4}
steps:
  - fix: [amnesia, harlot]
  - fix: [totem, B, exchange]
  - [B, give, C]
  - until: night 2
  - [D, see, C]
  - expect: {roles: {D: harlot, C: seer}}
---
name: Two shamans trade totems
ruleset: werewolf
options: {totems: random}
seats: {A: wolf, B: shaman, C: shaman}
extras: {villager: 5}
steps:
  - fix: [totem, B, exchange]
  - fix: [totem, C, influence]
  - fix: [totem, B, influence]
  - fix: [totem, C, death]
  - [B, give, B]
  - [C, give, D]
  - until: night 2
  - [C, give, B]
  - [B, give, E]
  - [C, give, F]
  - until: day 2
  - expect: {dead: [E]}
---
name: Luck can send an ability to the holder, whose secondary roles stay
ruleset: werewolf
options: {totems: random}
seats: {A: wolf, B: shaman, C: shaman, D: detective, E: villager, F: [villager, mayor]}
extras: {villager: 3}
steps:
  - fix: [totem, B, luck]
  - fix: [totem, C, exchange]
  - [B, give, E]
  - [C, give, F]
  - until: day 1
  - fix: [lucky, F]
  - [D, id, E]
  - expect: {roles: {F: detective, D: villager}, holds: {F: "holds:mayor"}}
---
name: A ghost never swaps
ruleset: werewolf
options: {totems: random}
seats: {A: wolf, B: shaman, C: vengeful-ghost, D: wolf}
extras: {villager: 5}
steps:
  - fix: [totem, B, exchange]
  - fix: [totem, B, influence]
  - [B, give, A]
  - [A, kill, C]
  - until: night 2
  - [B, give, E]
  - [C, kill, A]
  - until: day 2
  - expect: {dead: [A, C], roles: {C: vengeful-ghost}}
---
name: A totem that is left to the lot after a swap can still go to the same player
ruleset: werewolf
options: {totems: random}
seats: {A: wolf, B: shaman, C: shaman}
extras: {villager: 5}
steps:
  - fix: [totem, B, exchange]
  - fix: [totem, C, influence]
  - fix: [totem, B, death]
  - fix: [totem, C, influence]
  - [B, give, B]
  - [C, give, D]
  - until: night 2
  - [C, give, B]
  - [B, give, E]
  - fix: [give-timeout, C, B]
  - until: day 2
  - expect: {dead: [B]}
