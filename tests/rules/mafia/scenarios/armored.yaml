name: The shot fails, and the first vote shows him and leaves him a plain Citizen
ruleset: mafia
start: night 1
seats: {A: armored, B: mafia}
extras: {citizen: 4}
steps:
  - [B, kill, A]
  - until: day 2
  - execute: A
  - expect: {dead: [], roles: {A: citizen}, told: {C: ["A’s role: Armored"]}}
  - [B, kill, A]
  - until: day 3
  - expect: {dead: [A]}
