name: A fool who is voted out wins where the guards decide, before his lover can grieve
setup: werewolf/guardian
seats: {A: wolf, B: fool, C: matchmaker, D: guardian-angel}
extras: {villager: 4}
steps:
  - [C, match, B, E]
  - until: day 1
  - execute: B
  - expect: {dead: [B], winners: [B, E]}
---
name: A fool who is voted out wins against cultists
setup: werewolf/evilvillage
start: day 1
seats: {A: fool, B: wolf, C: hunter}
extras: {cultist: 4}
steps:
  - execute: A
  - expect: {winners: [A]}
---
name: The fool's win comes before that of the last two lovers
ruleset: werewolf
options: {lovers_win: true}
seats: {A: wolf, B: matchmaker, C: fool}
steps:
  - [B, match, A, B]
  - until: day 1
  - execute: C
  - expect: {winners: [C]}
---
name: A succubus does not take the fool's win from him
ruleset: werewolf
seats: {A: succubus, B: fool, C: wolf}
extras: {villager: 3}
steps:
  - [A, visit, B]
  - until: day 1
  - execute: B
  - expect: {winners: [B]}
---
name: A monster takes the village's win where the guards decide
setup: werewolf/guardian
start: day 1
seats: {A: wolf, B: monster, C: guardian-angel}
extras: {villager: 3}
steps:
  - execute: A
  - expect: {winners: [B]}
---
name: A monster takes the wolves' win against cultists
setup: werewolf/evilvillage
start: day 1
seats: {A: wolf, B: monster, C: hunter}
extras: {cultist: 3}
steps:
  - execute: C
  - expect: {winners: [B]}
---
name: A demoniac takes the village's win against cultists
setup: werewolf/evilvillage
start: day 1
seats: {A: wolf, B: demoniac, C: hunter}
extras: {cultist: 3}
steps:
  - execute: A
  - expect: {winners: [B]}
---
name: A piper wins where the guards decide
setup: werewolf/guardian
seats: {A: wolf, B: piper, C: guardian-angel, D: villager}
steps:
  - [B, charm, A, C]
  - [A, kill, D]
  - until: day 1
  - expect: {winners: [B]}
---
name: A succubus wins where the guards decide
setup: werewolf/guardian
seats: {A: wolf, B: succubus, C: guardian-angel}
steps:
  - [B, visit, A]
  - until: night 2
  - [B, visit, C]
  - until: day 2
  - expect: {winners: [A, B, C]}
