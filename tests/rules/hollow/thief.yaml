name: The Thief alone sees the two undealt cards
ruleset: hollow
undealt: [witch, villager]
seats: {A: werewolf, B: thief, C: seer, D: villager, E: villager}
steps:
  - expect: {told: {B: ["undealt cards: Witch and Villager"]}, not_told: {C: [undealt]}}
---
name: He may take one, and plays it that same night
ruleset: hollow
undealt: [witch, villager]
seats: {A: werewolf, B: thief, C: seer, D: villager, E: villager}
steps:
  - refused: [B, use, seer]
  - [B, use, witch]
  - [A, kill, D]
  - [B, heal, D]
  - until: day 1
  - expect: {roles: {B: witch}, dead: []}
---
name: He may keep his own, and has no second chance
ruleset: hollow
undealt: [werewolf, villager]
seats: {A: werewolf, B: thief, C: seer, D: villager, E: villager}
steps:
  - [B, pass]
  - until: night 2
  - refused: [B, use, werewolf]
  - expect: {roles: {B: thief}, sides: {B: village}}
---
name: Taking a Werewolf, he joins the wolves and wins with them
ruleset: hollow
undealt: [werewolf, villager]
seats: {A: werewolf, B: thief, C: villager}
steps:
  - [B, take, werewolf]
  - [B, kill, C]
  - until: day 1
  - expect: {winners: [A, B], told: {A: ["B’s role: Werewolf"]}}
---
name: If both are Werewolves he must take one
ruleset: hollow
undealt: [werewolf, werewolf]
seats: {A: werewolf, B: thief, C: seer, D: villager, E: villager}
steps:
  - refused: [B, pass, take]
  - [B, use, werewolf]
  - expect: {roles: {B: werewolf}}
---
name: If he lets the time run out, he is a Werewolf before the wolves wake
ruleset: hollow
undealt: [werewolf, werewolf]
seats: {A: thief, B: seer, C: villager, D: villager}
steps:
  - [A, kill, C]
  - until: day 1
  - expect: {roles: {A: werewolf}, dead: [C], winners: null}
---
name: His death shows the card that he took
ruleset: hollow
undealt: [witch, villager]
seats: {A: werewolf, B: thief, C: seer, D: villager, E: villager}
steps:
  - [B, use, villager]
  - [A, kill, B]
  - until: day 1
  - expect: {told: {C: ["B is out. Role: Villager"]}}
