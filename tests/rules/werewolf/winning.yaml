name: Nobody wins when all are dead
ruleset: werewolf
start: day 1
seats: {A: wolf, B: mad-scientist, C: villager}
steps:
  - execute: B
  - expect: {dead: [A, B, C], winners: []}
---
name: The host may let everybody win when all are dead
ruleset: werewolf
options: {all_dead_win: true}
start: day 1
seats: {A: wolf, B: mad-scientist, C: villager}
steps:
  - execute: B
  - expect: {winners: [A, B, C]}
---
name: A team wins with its dead
ruleset: werewolf
seats: {A: wolf, B: cultist, C: villager, D: villager, E: villager}
steps:
  - [A, kill, B]
  - until: day 1
  - execute: C
  - [A, kill, D]
  - until: day 2
  - expect: {winners: [A, B]}
---
name: The absent count again once the vote is over
ruleset: werewolf
options: {totems: random}
seats: {A: wolf, B: shaman, C: villager, D: villager, E: villager}
steps:
  - fix: [totem, B, narcolepsy]
  - [B, give, C]
  - until: day 1
  - votes: {D: [A, B, D]}
  - expect: {dead: [D], winners: null, phase: night 2}
---
name: One chain of lovers wins alone
ruleset: werewolf
options: {lovers_win: true}
seats: {A: wolf, B: matchmaker, C: matchmaker, D: matchmaker}
steps:
  - [B, match, A, B]
  - [C, match, B, C]
  - [D, match, C, D]
  - until: day 1
  - expect: {winners: [A, B, C, D]}
---
name: Two chains of lovers do not
ruleset: werewolf
options: {lovers_win: true}
seats: {A: wolf, B: matchmaker, C: matchmaker, D: villager}
steps:
  - [B, match, A, B]
  - [C, match, C, D]
  - until: day 1
  - expect: {winners: null}
---
name: Against cultists the village wins when the Wolves are dead
ruleset: werewolf
options: {victory: cultists, cover: cultist}
seats: {A: wolf, B: hunter, C: cultist, D: cultist, E: cultist, F: time-lord}
steps:
  - [B, kill, A]
  - until: day 1
  - expect: {winners: [B]}
---
name: The cultists' side wins when no Village role lives, and the Hidden with it
ruleset: werewolf
options: {victory: cultists, cover: cultist}
seats: {A: wolf, B: hunter, C: cultist, D: cultist, E: cultist, F: time-lord}
steps:
  - [A, kill, B]
  - until: day 1
  - expect: {winners: [A, C, D, E, F], told: {F: ["Your role: cultist"]}}
---
name: Against cultists nobody wins when both are gone
ruleset: werewolf
options: {victory: cultists, cover: cultist}
seats: {A: wolf, B: hunter, C: cultist, D: cultist, E: cultist, F: cultist}
steps:
  - [A, kill, B]
  - [B, kill, A]
  - until: day 1
  - expect: {winners: []}
---
name: Against cultists the village wins by being half
ruleset: werewolf
options: {victory: cultists, cover: cultist}
seats: {A: wolf, B: hunter, C: seer, D: cultist, E: cultist}
steps:
  - [A, kill, D]
  - until: day 1
  - expect: {winners: [B, C]}
---
name: Against cultists the village wins when the last one dies
ruleset: werewolf
options: {victory: cultists, cover: cultist}
seats: {A: wolf, B: wolf, C: wolf, D: hunter, E: cultist}
steps:
  - [A, kill, E]
  - until: day 1
  - expect: {winners: [D]}
---
name: Parity is not enough while a guard lives
ruleset: werewolf
options: {victory: guards}
seats: {A: wolf, B: wolf, C: guardian-angel, D: villager, E: villager}
steps:
  - [A, kill, D]
  - until: day 1
  - expect: {winners: null}
  - until: night 2
  - [A, kill, C]
  - until: day 2
  - expect: {winners: [A, B]}
---
name: The wolves win against as many guards and nobody else
ruleset: werewolf
options: {victory: guards}
seats: {A: wolf, B: bodyguard, C: villager}
steps:
  - [A, kill, C]
  - until: day 1
  - expect: {winners: [A]}
---
name: Where guards decide, a demoniac cannot win
ruleset: werewolf
options: {victory: guards}
start: day 1
seats: {A: wolf, B: guardian-angel, C: demoniac, D: villager, E: villager}
steps:
  - execute: A
  - expect: {winners: [B, D, E]}
