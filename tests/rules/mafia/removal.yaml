name: A removed player's tie pulls nobody
ruleset: mafia
start: night 1
seats: {A: researcher, B: mafia, C: mafia}
extras: {citizen: 5}
steps:
  - [A, use, B]
  - until: day 2
  - remove: A
  - expect: {dead: [A]}
---
name: A removed Joker was not voted out
ruleset: mafia
start: day 1
seats: {A: joker, B: mafia}
extras: {citizen: 2}
steps:
  - remove: A
  - execute: C
  - expect: {winners: [B]}
---
name: A removed shooter's shot lapses, even in the second call
ruleset: mafia
start: night 1
seats: {A: sniper, B: commander, C: mafia, D: mafia}
extras: {citizen: 4}
steps:
  - [A, use, C]
  - reach: second-call
  - remove: A
  - until: day 2
  - expect: {dead: [A]}
---
name: A removal in the middle of a chain does not bring the win check forward
ruleset: mafia
start: day 1
seats: {A: terrorist, B: mafia}
extras: {citizen: 3}
steps:
  - execute: A
  - remove: B
  - expect: {winners: null}
  - [A, use, C]
  - expect: {deaths: [A, B, C], winners: [C, D, E]}
---
name: When the only defendant is removed, there is no final vote
ruleset: mafia
start: day 1
seats: {A: mafia}
extras: {citizen: 5}
steps:
  - votes: {B: [A, C, D]}
  - reach: defense
  - remove: B
  - expect: {phase: night 1}
