name: The mafia's shot never kills him, but a vote does
ruleset: mafia
start: night 1
seats: {A: invulnerable, B: mafia}
extras: {citizen: 4}
steps:
  - [B, kill, A]
  - until: night 2
  - [B, kill, A]
  - until: day 3
  - expect: {dead: []}
  - execute: A
  - expect: {dead: [A]}
