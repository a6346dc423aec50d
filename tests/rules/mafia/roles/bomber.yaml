name: A right guess defuses the bomb
ruleset: mafia
start: night 1
seats: {A: bomber}
extras: {citizen: 5}
steps:
  - [A, use, B, 2]
  - until: day 2
  - expect: {told: {C: [bomb before B]}, not_told: {B: ["(2)"]}}
  - [B, guess, 2]
  - until: night 2
  - expect: {dead: []}
  - refused: [A, use, C, 1]
---
name: A wrong guess puts the target out, saved or not, on top of the night's shot
ruleset: mafia
start: night 1
seats: {A: bomber, B: doctor}
extras: {citizen: 5}
steps:
  - [A, use, C, 2]
  - [A, kill, D]
  - [B, use, C]
  - until: day 2
  - [C, guess, 1]
  - expect: {deaths: [D, C], explained: [C guessed the wrong code]}
---
name: A missed guess is drawn by lot
ruleset: mafia
start: night 1
seats: {A: bomber}
extras: {citizen: 5}
steps:
  - [A, use, B, 2]
  - until: day 2
  - fix: [guess, 3]
  - until: night 2
  - expect: {dead: [B]}
---
name: The bomb outlasts the Bomber, and can put out the Godfather
ruleset: mafia
start: night 1
seats: {A: bomber, B: godfather, C: mafia, D: sniper}
extras: {citizen: 5}
steps:
  - [A, use, B, 1]
  - [D, use, A]
  - until: day 2
  - [B, use, 3]
  - expect: {deaths: [A, B]}
---
name: The bomb is lost if its target leaves first
ruleset: mafia
start: night 1
seats: {A: bomber}
extras: {citizen: 6}
steps:
  - [A, use, B, 2]
  - [A, kill, B]
  - until: night 2
  - expect: {not_told: {C: [bomb before, tries code]}, uses: {A: {bomb: 0}}}
---
name: There are three codes, and a guess cannot be passed up
ruleset: mafia
start: night 1
seats: {A: bomber}
extras: {citizen: 5}
steps:
  - refused: [A, use, B, 4]
  - [A, use, B, 3]
  - until: day 2
  - refused: [B, guess, 4]
  - refused: [B, guess, no-one]
---
name: The host may allow a fourth code
ruleset: mafia
options: {bomb_codes: 4}
start: night 1
seats: {A: bomber}
extras: {citizen: 5}
steps:
  - [A, use, B, 4]
  - until: day 2
  - [B, guess, 4]
  - expect: {dead: []}
