name: The morning names those who left in seat order, with their sides if the host wants
ruleset: mafia
options: {reveal_on_exit: side}
start: night 1
seats: {A: mafia, B: mafia, C: sniper}
extras: {citizen: 5}
steps:
  - [A, kill, H]
  - [C, use, B]
  - until: day 2
  - expect: {told: {D: ["B is out. Side: Mafia", "H is out. Side: Citizens"]}}
---
name: The host may have roles shown
ruleset: mafia
options: {reveal_on_exit: role}
start: night 1
seats: {A: mafia, B: doctor}
extras: {citizen: 4}
steps:
  - [A, kill, B]
  - until: day 2
  - expect: {told: {D: ["B is out. Role: Doctor"]}}
---
name: Friendly fire lets the mafia shoot their own, past Dr. Lecter's save
ruleset: mafia
options: {friendly_fire: true}
start: night 1
seats: {A: godfather, B: dr-lecter}
extras: {citizen: 4}
steps:
  - [A, kill, B]
  - [B, use, B]
  - until: day 2
  - expect: {dead: [B]}
---
name: Without the night kill the mafia have no shot
ruleset: mafia
options: {night_kill: false}
start: night 1
seats: {A: mafia}
extras: {citizen: 4}
steps:
  - refused: [A, kill, B]
