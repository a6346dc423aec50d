name: His word decides the shot
ruleset: mafia
start: night 1
seats: {A: mafia, B: godfather, C: mafia}
extras: {citizen: 5}
steps:
  - [A, kill, D]
  - [C, kill, D]
  - [B, kill, E]
  - until: day 2
  - expect: {dead: [E]}
---
name: His "no shot" stands
ruleset: mafia
start: night 1
seats: {A: mafia, B: godfather}
extras: {citizen: 5}
steps:
  - [A, kill, D]
  - [B, kill, no-one]
  - until: day 2
  - expect: {dead: []}
---
name: When he names nobody, the most proposed target is shot
ruleset: mafia
start: night 1
seats: {A: godfather, B: mafia, C: mafia, D: mafia}
extras: {citizen: 7}
steps:
  - [B, kill, E]
  - [C, kill, F]
  - [D, kill, F]
  - until: day 2
  - expect: {dead: [F]}
---
name: A tie between proposals goes to a lot
ruleset: mafia
start: night 1
seats: {A: godfather, B: mafia, C: mafia}
extras: {citizen: 6}
steps:
  - [B, kill, E]
  - [C, kill, F]
  - fix: [kill, F]
  - until: day 2
  - expect: {dead: [F]}
---
name: Once he is out the lowest seat decides, and gains no immunity
ruleset: mafia
start: day 1
seats: {A: godfather, B: mafia, C: mafia, D: mafia, E: sniper}
extras: {citizen: 6}
steps:
  - execute: A
  - [B, kill, F]
  - [C, kill, G]
  - [D, kill, G]
  - [E, use, B]
  - until: day 2
  - expect: {dead: [A, B, F]}
---
name: A citizen's shot does not kill him, nor the Sniper
ruleset: mafia
start: night 1
seats: {A: godfather, B: sniper}
extras: {citizen: 4}
steps:
  - [B, use, A]
  - until: day 2
  - expect: {dead: [], explained: [A survived, the role Godfather protects A]}
---
name: He has no Sixth Sense outside his scenario
ruleset: mafia
start: night 1
seats: {A: godfather, B: doctor}
extras: {citizen: 4}
steps:
  - refused: [A, sixth-sense, B, doctor]
