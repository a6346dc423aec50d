name: Marking a citizen says nothing and spends the power
ruleset: mafia
start: night 1
seats: {A: citizen-kane, B: mafia}
extras: {citizen: 4}
steps:
  - [A, use, C]
  - until: night 2
  - refused: [A, use, B]
  - until: day 3
  - expect: {dead: [], not_told: {D: ["C’s side"]}}
---
name: If the target dies that night, the mark is not spent
ruleset: mafia
start: night 1
seats: {A: citizen-kane, B: mafia, C: mafia, D: leon}
extras: {citizen: 4}
steps:
  - [A, use, B]
  - [D, use, B]
  - until: night 2
  - expect: {uses: {A: {mark: 1}}}
  - until: day 3
  - expect: {dead: [B], not_told: {E: ["B’s side"]}}
---
name: If he dies that night, nobody is exposed
ruleset: mafia
start: night 1
seats: {A: citizen-kane, B: mafia}
extras: {citizen: 4}
steps:
  - [A, use, B]
  - [B, kill, A]
  - until: day 2
  - expect: {not_told: {C: ["B’s side"]}, uses: {A: {mark: 1}}}
