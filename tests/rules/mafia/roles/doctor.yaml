name: He saves from the mafia's shot, night after night, and nobody is told
ruleset: mafia
start: night 1
seats: {A: doctor, B: mafia}
extras: {citizen: 4}
steps:
  - [A, use, C]
  - [B, kill, C]
  - until: night 2
  - [A, use, C]
  - [B, kill, C]
  - until: day 3
  - expect:
      dead: []
      explained: [C was protected by A’s Save]
      not_told: {B: [protected], C: [protected]}
---
name: He does not stop the Sniper
ruleset: mafia
start: night 1
seats: {A: doctor, B: mafia, C: mafia, D: sniper}
extras: {citizen: 4}
steps:
  - [A, use, B]
  - [D, use, B]
  - until: day 2
  - expect: {dead: [B]}
---
name: The host may forbid self-saves
ruleset: mafia
options: {doctor_self_saves: 0}
start: night 1
seats: {A: doctor, B: mafia}
extras: {citizen: 4}
steps:
  - refused: [A, use, A]
---
name: The host may allow two self-saves
ruleset: mafia
options: {doctor_self_saves: 2}
start: night 1
seats: {A: doctor, B: mafia}
extras: {citizen: 4}
steps:
  - [A, use, A]
  - until: night 2
  - [A, use, A]
  - until: night 3
  - refused: [A, use, A]
---
name: Where he saves two, he does so only while eight are alive
ruleset: mafia
options: {doctor_targets: 2}
start: night 1
seats: {A: doctor, B: mafia}
extras: {citizen: 6}
steps:
  - [A, use, C, D]
  - [B, kill, D]
  - until: day 2
  - expect: {dead: []}
  - execute: H
  - refused: [A, use, C, D]
  - [A, use, C]
