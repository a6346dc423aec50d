name: The team cannot shoot its own
ruleset: mafia
start: night 1
seats: {A: mafia, B: mafia}
extras: {citizen: 4}
steps:
  - refused: [A, kill, B]
  - expect: {choices: {A: {kill: [C, D, E, F]}}}
---
name: The team sees its members' roles and choices, and talks at night
ruleset: mafia
start: night 1
seats: {A: mafia, B: dr-lecter}
extras: {citizen: 4}
steps:
  - [A, kill, C]
  - [B, use, A]
  - expect:
      told: {A: ["B’s role: Dr. Lecter", B chooses A], B: [A wants to shoot C]}
      not_told: {C: [shoot, chooses]}
      speaks: {A: [mafia], C: []}
