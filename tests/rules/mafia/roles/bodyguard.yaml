name: A right guess defuses the bomb and shows his role
ruleset: mafia
start: night 1
seats: {A: bodyguard, B: bomber}
extras: {citizen: 4}
steps:
  - [B, use, C, 3]
  - until: day 2
  - [A, guess, 3]
  - refused: [C, guess, 3]
  - until: night 2
  - expect: {dead: [], told: {D: ["A’s role: Bodyguard", defused]}}
---
name: When he declines, the pause runs on and then the target guesses
ruleset: mafia
start: night 1
seats: {A: bodyguard, B: bomber}
extras: {citizen: 5}
steps:
  - [B, use, C, 3]
  - until: day 2
  - [A, pass]
  - expect: {step: bomb-offer, prompts: {A: [], C: []}}
  - [C, guess, 1]
  - expect: {dead: [C]}
---
name: Zodiac dies by attacking him
ruleset: mafia
start: night 2
seats: {A: bodyguard, B: zodiac, C: mafia}
extras: {citizen: 4}
steps:
  - [B, use, A]
  - until: day 3
  - expect: {dead: [B]}
---
name: He has no defense against the mafia's shot
ruleset: mafia
start: night 1
seats: {A: bodyguard, B: mafia}
extras: {citizen: 4}
steps:
  - [B, kill, A]
  - until: day 2
  - expect: {dead: [A]}
