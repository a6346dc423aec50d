name: The blocked player is told and spends nothing
ruleset: mafia
start: night 1
seats: {A: matador, B: leon}
extras: {citizen: 5}
steps:
  - [A, use, B]
  - [B, use, A]
  - until: day 2
  - expect: {dead: [], told: {B: [blocked]}, uses: {B: {snipe: 2}}}
---
name: He cannot block one player two nights running
ruleset: mafia
start: night 1
seats: {A: matador}
extras: {citizen: 5}
steps:
  - [A, use, B]
  - until: night 2
  - refused: [A, use, B]
  - until: night 3
  - [A, use, B]
---
name: Vests and day powers are untouched
ruleset: mafia
start: night 1
seats: {A: matador, B: leon, C: cowboy, D: mafia}
extras: {citizen: 5}
steps:
  - [A, use, B]
  - [A, kill, B]
  - until: night 2
  - expect: {dead: []}
  - [A, use, C]
  - until: day 3
  - [C, use, D]
  - expect: {dead: [C, D]}
