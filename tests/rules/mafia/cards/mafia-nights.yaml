name: Insomnia skips the night and its number
ruleset: mafia
options: {last_move_deck: mafia-nights}
start: day 1
seats: {A: mafia}
extras: {citizen: 5}
steps:
  - fix: [card, insomnia]
  - execute: B
  - expect: {phase: day 2, dead: [B]}
  - until: night 2
  - expect: {not_told: {A: [Night 1]}}
---
name: Final Shot takes the mafia's shot, and may hit one of them
ruleset: mafia
options: {last_move_deck: mafia-nights}
start: day 1
seats: {A: mafia, B: mafia}
extras: {citizen: 5}
steps:
  - fix: [card, final-shot]
  - execute: C
  - [C, use, A]
  - refused: [B, kill, D]
  - until: day 2
  - expect: {deaths: [C, A]}
  - until: night 2
  - [B, kill, D]
---
name: The Doctor stops a Final Shot
ruleset: mafia
options: {last_move_deck: mafia-nights}
start: day 1
seats: {A: mafia, B: doctor}
extras: {citizen: 5}
steps:
  - fix: [card, final-shot]
  - execute: C
  - [C, use, D]
  - [B, use, D]
  - until: day 2
  - expect: {dead: [C]}
---
name: Dr. Lecter stops a Final Shot
ruleset: mafia
options: {last_move_deck: mafia-nights}
start: day 1
seats: {A: mafia, B: dr-lecter}
extras: {citizen: 5}
steps:
  - fix: [card, final-shot]
  - execute: C
  - [C, use, A]
  - [B, use, A]
  - until: day 2
  - expect: {dead: [C]}
---
name: Beautiful Mind keeps a leaver who guesses a role, but not a plain Citizen's
ruleset: mafia
options: {last_move_deck: mafia-nights}
start: day 1
seats: {A: mafia, B: doctor}
extras: {citizen: 4}
steps:
  - fix: [card, beautiful-mind]
  - execute: C
  - refused: [C, use, D, citizen]
  - [C, use, B, doctor]
  - expect: {dead: [], phase: night 1}
---
name: A wrong guess does not
ruleset: mafia
options: {last_move_deck: mafia-nights}
start: day 1
seats: {A: mafia, B: doctor}
extras: {citizen: 4}
steps:
  - fix: [card, beautiful-mind]
  - execute: C
  - [C, use, A, doctor]
  - expect: {dead: [C]}
---
name: Green Mile keeps a player from the defense for one day
ruleset: mafia
options: {last_move_deck: mafia-nights}
start: day 1
seats: {A: mafia}
extras: {citizen: 6}
steps:
  - fix: [card, green-mile]
  - execute: B
  - [B, use, A]
  - until: day 2
  - refused: [C, vote, A]
  - until: day 3
  - [C, vote, A]
---
name: An interrogation overrides Green Mile
ruleset: mafia
options: {last_move_deck: mafia-nights}
start: day 1
seats: {A: mafia, B: interrogator}
extras: {citizen: 5}
steps:
  - fix: [card, green-mile]
  - execute: C
  - [C, use, A]
  - [B, use, A, D]
  - until: day 2
  - reach: final-vote
  - expect: {choices: {E: {vote: [A, D]}}}
---
name: Red Carpet sends a player to the defense, along with those whom the first vote sends
ruleset: mafia
options: {last_move_deck: mafia-nights}
start: day 1
seats: {A: mafia}
extras: {citizen: 6}
steps:
  - fix: [card, red-carpet]
  - execute: B
  - [B, use, A]
  - until: day 2
  - votes: {C: [D, E, F]}
  - reach: final-vote
  - expect: {choices: {G: {vote: [A, C]}}}
---
name: Big Lie is in the deck when a person hosts
ruleset: mafia
options: {last_move_deck: mafia-nights, human_host: true}
start: day 1
seats: {A: mafia}
extras: {citizen: 5}
steps:
  - fix: [card, big-lie]
  - execute: B
  - expect: {dead: [B], told: {C: [B draws the card Big Lie]}}
---
name: Vertigo voids a power tonight and a vote tomorrow
ruleset: mafia
options: {last_move_deck: mafia-nights}
start: day 1
seats: {A: mafia, B: doctor}
extras: {citizen: 6}
steps:
  - fix: [card, vertigo]
  - execute: C
  - [C, use, B]
  - expect: {told: {B: [You have vertigo]}}
  - [B, use, D]
  - [A, kill, D]
  - until: day 2
  - expect: {dead: [C, D]}
  - votes: {A: [B, E, F]}
  - close
  - expect: {phase: night 2}
