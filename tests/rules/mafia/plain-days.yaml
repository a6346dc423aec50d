name: Under plurality the leader leaves at the deadline, and ballots can be changed
ruleset: mafia
options: {day: plurality}
seats: {A: mafia}
extras: {citizen: 5}
steps:
  - expect: {phase: day 1, speaks: {A: [public], B: [public]}}
  - refused: [A, vote, B, C]
  - [A, vote, B]
  - [A, vote, C]
  - close
  - expect: {dead: [C], phase: night 1}
---
name: A tie goes to a lot
ruleset: mafia
options: {day: plurality}
seats: {A: mafia}
extras: {citizen: 5}
steps:
  - votes: {B: [A], C: [D]}
  - fix: [lot, C]
  - close
  - expect: {dead: [C]}
---
name: Or puts nobody out
ruleset: mafia
options: {day: plurality, tie: nobody}
seats: {A: mafia}
extras: {citizen: 5}
steps:
  - votes: {B: [A], C: [D]}
  - close
  - expect: {dead: []}
---
name: A majority puts a player out at once, and less does nothing
ruleset: mafia
options: {day: majority}
seats: {A: mafia}
extras: {citizen: 5}
steps:
  - votes: {B: [A, C, D]}
  - until: day 2
  - expect: {dead: []}
  - votes: {B: [A, C, D, E]}
  - expect: {dead: [B], phase: night 2}
---
name: A night start is a night 0 with all powers
setup: mafia/quick
seats: {A: mafia, B: detective}
extras: {citizen: 4}
steps:
  - expect: {phase: night 0}
  - [A, kill, C]
  - [B, use, A]
  - until: day 1
  - expect: {dead: [C], told: {B: [A is mafia]}}
  - close
  - expect: {phase: night 1}
---
name: A bomb is guessed before the talk, and guns and the Cowboy work during it
ruleset: mafia
options: {day: plurality}
start: night 1
seats: {A: bomber, B: gunslinger, C: cowboy, D: mafia}
extras: {citizen: 8}
steps:
  - [A, use, E, 1]
  - [B, use, F, real]
  - until: day 2
  - [E, guess, 2]
  - [F, fire, G]
  - [C, use, H]
  - execute: I
  - expect: {deaths: [E, G, C, H, I]}
---
name: The Mayor ends a plain day
ruleset: mafia
options: {day: plurality}
seats: {A: mayor, B: mafia}
extras: {citizen: 4}
steps:
  - [B, vote, C]
  - [A, use]
  - expect: {phase: night 1, dead: []}
---
name: The Judge annuls a majority in the pause that follows it
ruleset: mafia
options: {day: majority}
seats: {A: judge, B: mafia}
extras: {citizen: 3}
steps:
  - votes: {C: [B, D, E]}
  - [A, use]
  - close
  - expect: {phase: night 1, dead: []}
---
name: An interrogation narrows a plain day's vote, and one of the pair leaves without a majority
ruleset: mafia
options: {day: majority}
start: night 1
seats: {A: interrogator, B: mafia}
extras: {citizen: 6}
steps:
  - [A, use, C, D]
  - until: day 2
  - refused: [E, vote, F]
  - refused: [C, vote, D]
  - [E, vote, D]
  - close
  - expect: {dead: [D]}
---
name: The vote opens up again when an interrogation lapses
ruleset: mafia
options: {day: plurality}
start: night 1
seats: {A: interrogator, B: mafia, C: cowboy}
extras: {citizen: 6}
steps:
  - [A, use, D, E]
  - until: day 2
  - [C, use, D]
  - [E, vote, F]
  - close
  - expect: {dead: [C, D, F]}
---
name: The Terrorist, the Fedayi and the Joker work as in a trial
ruleset: mafia
options: {day: majority}
seats: {A: terrorist, B: fedayi, C: joker, D: mafia}
extras: {citizen: 4}
steps:
  - execute: A
  - [A, use, E]
  - [B, use]
  - until: day 2
  - execute: C
  - expect: {deaths: [A, B, C], holds: {C: "mark:last-laugh"}}
