name: Silence of the Lambs silences two players for the next day
ruleset: mafia
options: {last_move_deck: godfather}
start: day 1
seats: {A: mafia}
extras: {citizen: 6}
steps:
  - fix: [card, silence-of-the-lambs]
  - execute: B
  - expect: {dead: []}
  - [B, use, C, D]
  - until: day 2
  - refused: [C, yield]
  - refused: [D, yield]
  - [E, yield]
  - expect: {dead: [B]}
---
name: Identity Reveal shows the role and bars a return
ruleset: mafia
options: {last_move_deck: godfather}
start: day 1
seats: {A: mafia, B: doctor, C: constantine}
extras: {citizen: 3}
steps:
  - fix: [card, identity-reveal]
  - execute: B
  - expect: {told: {D: ["B’s role: Doctor"]}}
  - refused: [C, use, B]
---
name: Handcuffs take a power for one night, but not the team's shot
ruleset: mafia
options: {last_move_deck: godfather}
start: day 1
seats: {A: matador, B: doctor, C: detective}
extras: {citizen: 5}
steps:
  - fix: [card, handcuffs]
  - execute: D
  - [D, use, A]
  - [A, kill, E]
  - [A, use, C]
  - [C, use, A]
  - until: day 2
  - expect: {dead: [D, E], told: {C: [A is mafia]}}
---
name: Face Off hands over the role with its uses and vest, in secret and for good
ruleset: mafia
options: {last_move_deck: godfather}
start: night 1
seats: {A: leon, B: mafia, C: mafia, D: constantine}
extras: {citizen: 5}
steps:
  - [A, use, B]
  - [C, kill, A]
  - until: day 2
  - fix: [card, face-off]
  - execute: A
  - [A, use, E]
  - expect:
      roles: {A: citizen, E: leon}
      uses: {E: {snipe: 1}}
      not_told: {F: [on E, "E’s role"]}
      choices: {D: {bring-back: [B]}}
  - [C, kill, E]
  - until: day 3
  - expect: {dead: [A, B, E]}
---
name: Face Off changes sides
ruleset: mafia
options: {last_move_deck: godfather}
start: day 1
seats: {A: mafia, B: mafia}
extras: {citizen: 5}
steps:
  - fix: [card, face-off]
  - execute: A
  - [A, use, C]
  - expect:
      sides: {A: citizens, C: mafia}
      groups: {mafia: [B, C]}
      told: {C: ["B’s role: Mafia"]}
---
name: A leaver who takes a mafia role does not meet the team
ruleset: mafia
options: {last_move_deck: godfather}
start: day 1
seats: {A: mafia, B: mafia}
extras: {citizen: 5}
steps:
  - fix: [card, face-off]
  - execute: C
  - [C, use, A]
  - expect: {groups: {mafia: [B]}, not_told: {C: ["B’s role"]}}
---
name: Beautiful Mind puts out the independent, and the guesser was not voted out
ruleset: mafia
options: {last_move_deck: godfather}
start: day 1
seats: {A: joker, B: nostradamus, C: mafia}
extras: {citizen: 3}
steps:
  - fix: [card, beautiful-mind]
  - execute: A
  - [A, use, B]
  - expect: {dead: [B], roles: {A: joker}, holds: {A: "not mark:last-laugh"}}
---
name: A wrong Beautiful Mind changes nothing
ruleset: mafia
options: {last_move_deck: godfather}
start: day 1
seats: {A: citizen, B: jack-sparrow, C: mafia}
extras: {citizen: 3}
steps:
  - fix: [card, beautiful-mind]
  - execute: A
  - [A, use, C]
  - expect: {dead: [A]}
---
name: Nostradamus stays on Beautiful Mind, but loses his immunity
ruleset: mafia
options: {last_move_deck: godfather}
start: day 1
seats: {A: nostradamus, B: mafia}
extras: {citizen: 4}
steps:
  - fix: [card, beautiful-mind]
  - execute: A
  - expect: {dead: []}
  - [B, kill, A]
  - until: day 2
  - expect: {dead: [A]}
---
name: The card is played before the Terrorist's pick
ruleset: mafia
options: {last_move_deck: godfather}
start: day 1
seats: {A: terrorist, B: mafia}
extras: {citizen: 6}
steps:
  - fix: [card, handcuffs]
  - execute: A
  - [A, handcuffs, C]
  - [A, use, D]
  - expect: {deaths: [A, D]}
