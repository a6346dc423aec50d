name: A dullahan whose list is dead wins alongside the village
ruleset: werewolf
seats: {A: wolf, B: dullahan}
extras: {villager: 5}
steps:
  - fix: [list, C]
  - fix: [list, D]
  - expect: {told: {B: ["Your list: C and D."]}}
  - [B, kill, C]
  - [A, kill, D]
  - until: night 2
  - refused: [B, kill, E]
  - until: day 2
  - execute: A
  - expect: {winners: [B, C, D, E, F, G]}
---
name: A dying dullahan takes somebody from the list, and loses if others are left
ruleset: werewolf
seats: {A: wolf, B: dullahan}
extras: {villager: 6}
steps:
  - fix: [list, C]
  - fix: [list, D]
  - fix: [list, E]
  - [A, kill, B]
  - fix: [last-ride, D]
  - until: day 1
  - expect: {deaths: [B, D]}
  - execute: A
  - expect: {winners: [C, D, E, F, G, H]}
---
name: A succubus's visit takes her off the list
ruleset: werewolf
seats: {A: wolf, B: dullahan, C: succubus}
extras: {villager: 4}
steps:
  - fix: [list, C]
  - fix: [list, D]
  - [C, visit, B]
  - [B, kill, D]
  - until: day 1
  - execute: A
  - expect: {told: {B: ["C is off your list"]}, winners: [B, D, E, F, G]}
