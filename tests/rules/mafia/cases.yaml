name: The Godfather and a covered player read as innocent, an uncovered one does not
ruleset: mafia
start: night 1
seats: {A: detective, B: godfather, C: charlatan, D: mafia}
extras: {citizen: 6}
steps:
  - [A, use, B]
  - until: night 2
  - [C, use, D]
  - [A, use, D]
  - until: night 3
  - [C, use, C]
  - [A, use, D]
  - until: day 4
  - expect: {told: {A: [B is not mafia, D is not mafia, D is mafia]}}
---
name: There is no cure for a wrong shot
ruleset: mafia
start: night 1
seats: {A: sniper, B: doctor, C: joker, D: mafia}
extras: {citizen: 3}
steps:
  - [A, use, C]
  - [B, use, A]
  - until: day 2
  - expect: {dead: [A]}
---
name: A self-save is spent even for nothing
ruleset: mafia
start: night 1
seats: {A: doctor, B: godfather, C: citizen}
extras: {citizen: 4}
steps:
  - [A, use, A]
  - [B, kill, C]
  - until: night 2
  - expect: {dead: [C]}
  - refused: [A, use, A]
  - [A, use, D]
---
name: In a crossfire both shots land
ruleset: mafia
start: night 1
seats: {A: sniper, B: mafia, C: dr-lecter, D: godfather}
extras: {citizen: 6}
steps:
  - [D, kill, A]
  - [A, use, B]
  - [C, use, C]
  - until: day 2
  - expect: {deaths: [A, B]}
---
name: The Commander cancels one shot, and is not asked about one at himself
ruleset: mafia
options: {sniper_bullets: 1}
start: night 1
seats: {A: sniper, B: commander, C: citizen, D: mafia}
extras: {citizen: 3}
steps:
  - [A, use, C]
  - [B, use, cancel]
  - until: night 2
  - expect: {dead: [], uses: {A: {snipe: 1}}}
  - [A, use, B]
  - refused: [B, use, cancel]
  - until: day 3
  - expect: {dead: [A]}
---
name: The Doctor does not stop Zodiac, and the mafia cannot shoot him
ruleset: mafia
start: night 2
seats: {A: zodiac, B: doctor, C: citizen, D: godfather}
extras: {citizen: 4}
steps:
  - [A, use, C]
  - [B, use, C]
  - [D, kill, A]
  - until: night 3
  - expect: {dead: [C], prompts: {A: []}}
---
name: Zodiac dies on a Bodyguard who is shot the same night
ruleset: mafia
start: night 2
seats: {A: zodiac, B: bodyguard, C: godfather}
extras: {citizen: 4}
steps:
  - [A, use, B]
  - [C, kill, B]
  - until: day 3
  - expect: {dead: [A, B]}
---
name: A Bodyguard who guesses wrong leaves, and the target does not guess
ruleset: mafia
start: night 1
seats: {A: bomber, B: bodyguard, C: detective}
extras: {citizen: 4}
steps:
  - [A, use, C, 2]
  - until: day 2
  - [B, guess, 3]
  - refused: [C, guess, 2]
  - until: night 2
  - expect: {dead: [B]}
---
name: A bomb before the Bodyguard is defused with no guess
ruleset: mafia
start: night 1
seats: {A: bomber, B: bodyguard}
extras: {citizen: 4}
steps:
  - [A, use, B, 2]
  - until: day 2
  - refused: [B, guess, 2]
  - until: night 2
  - expect: {dead: [], told: {C: [A bomb was defused]}, not_told: {C: [before B]}}
  - refused: [A, use, C, 1]
---
name: The Cowboy takes the Terrorist, and the Fedayi leaves for the Terrorist's pick
ruleset: mafia
start: day 1
seats: {A: cowboy, B: terrorist, C: fedayi, D: doctor, E: mafia}
extras: {citizen: 4}
steps:
  - [A, use, B]
  - [C, pass]
  - [B, use, D]
  - [C, use]
  - expect: {deaths: [A, B, C]}
---
name: The Fedayi saves the Terrorist, who then takes nobody
ruleset: mafia
start: day 1
seats: {A: cowboy, B: terrorist, C: fedayi}
extras: {citizen: 4}
steps:
  - [A, use, B]
  - [C, use]
  - refused: [B, use, D]
  - until: night 1
  - expect: {deaths: [A, C]}
---
name: A Terrorist who is pulled out by day takes somebody along
ruleset: mafia
start: night 1
seats: {A: researcher, B: terrorist, C: doctor, D: mafia}
extras: {citizen: 5}
steps:
  - [A, use, B]
  - until: day 2
  - execute: A
  - [B, use, C]
  - expect: {deaths: [A, B, C]}
---
name: A Terrorist who is pulled out at night does not
ruleset: mafia
start: night 1
seats: {A: researcher, B: terrorist, C: doctor, D: mafia}
extras: {citizen: 5}
steps:
  - [A, use, B]
  - [D, kill, A]
  - until: day 2
  - refused: [B, use, C]
  - expect: {dead: [A, B]}
---
name: The tie does not pull the Godfather
ruleset: mafia
start: night 1
seats: {A: researcher, B: godfather}
extras: {citizen: 5}
steps:
  - [A, use, B]
  - [B, kill, A]
  - until: day 2
  - expect: {dead: [A]}
---
name: A cover does not cut the tie
ruleset: mafia
start: night 1
seats: {A: researcher, B: charlatan, C: mafia}
extras: {citizen: 5}
steps:
  - [A, use, C]
  - [B, use, C]
  - [B, kill, A]
  - until: day 2
  - expect: {dead: [A, C]}
---
name: Inviting the Godfather puts the whole lodge out, saved or not
ruleset: mafia
start: night 1
seats: {A: freemason, B: citizen, C: detective, D: doctor, E: godfather}
extras: {citizen: 4}
steps:
  - [A, use, B]
  - until: night 2
  - [A, use, C]
  - until: night 3
  - [A, use, E]
  - [D, use, C]
  - until: day 4
  - expect: {dead: [A, B, C]}
---
name: An interrogation comes back when one of the pair is shot
ruleset: mafia
start: night 1
seats: {A: interrogator, B: citizen, C: mafia}
extras: {citizen: 5}
steps:
  - [A, use, B, C]
  - [C, kill, B]
  - until: day 2
  - reach: first-vote
  - until: night 2
  - expect: {dead: [B], uses: {A: {interrogate: 1}}}
  - [A, use, C, D]
---
name: With no votes in an interrogation the lot decides, and a Joker wins by it
ruleset: mafia
start: night 1
seats: {A: interrogator, B: joker, C: mafia, D: mayor, E: judge}
extras: {citizen: 2}
steps:
  - [A, use, B, C]
  - until: day 2
  - fix: [lot, B]
  - until: night 2
  - expect: {dead: [B], winners: null, holds: {B: "mark:last-laugh"}}
---
name: The Mayor calls off an interrogation, which is spent
ruleset: mafia
start: night 1
seats: {A: interrogator, B: joker, C: mafia, D: mayor, E: judge}
extras: {citizen: 2}
steps:
  - [A, use, B, C]
  - until: day 2
  - [D, use]
  - expect: {phase: night 2, dead: [], told: {F: ["D’s role: Mayor"]}, uses: {A: {interrogate: 0}}}
---
name: When Mayor and Judge both act, the Judge keeps his use
ruleset: mafia
start: night 1
seats: {A: interrogator, B: joker, C: mafia, D: mayor, E: judge}
extras: {citizen: 2}
steps:
  - [A, use, B, C]
  - until: day 2
  - [E, use]
  - [D, use]
  - expect: {phase: night 2, dead: [], uses: {D: {veto: 0}, E: {annul: 1}}}
---
name: A silenced player fires the real gun, and the Fedayi cannot step in
ruleset: mafia
start: night 1
seats: {A: psychologist, B: gunslinger, C: citizen, D: godfather, E: fedayi, F: mafia}
extras: {citizen: 3}
steps:
  - [A, use, C]
  - [B, use, C, real]
  - until: day 2
  - [C, fire, D]
  - refused: [E, use]
  - expect: {dead: [D], phase: day 2}
  - until: night 2
  - refused: [B, use, G, real]
  - [B, use, G, blank]
  - expect: {uses: {B: {give-gun: 2}}}
---
name: Of ten, five votes send a player to the defense, and four do not put them out
ruleset: mafia
start: day 1
seats: {A: mafia, B: citizen}
extras: {citizen: 8}
steps:
  - votes: {A: [C, D, E, F, G], B: [G, H, I, J]}
  - reach: final-vote
  - expect: {choices: {C: {vote: [A]}}}
  - votes: {A: [C, D, E, F]}
  - until: night 1
  - expect: {dead: []}
---
name: Two defendants with equal votes go to a lot
ruleset: mafia
start: day 1
seats: {A: mafia, B: citizen}
extras: {citizen: 8}
steps:
  - votes: {A: [C, D, E, F, G, H], B: [F, G, H, I, J]}
  - reach: final-vote
  - votes: {A: [C, D, E], B: [F, G, H]}
  - fix: [lot, B]
  - until: night 1
  - expect: {dead: [B], told: {C: [A lot among A and B]}}
---
name: Parity does not end the game while Zodiac lives
ruleset: mafia
start: day 2
seats: {A: godfather, B: mafia, C: zodiac, D: citizen}
steps:
  - until: night 2
  - expect: {winners: null}
  - [A, kill, D]
  - [C, use, A]
  - until: day 3
  - expect: {alive: [B, C], winners: [C]}
---
name: The chain of exits ends before the win check
ruleset: mafia
start: day 1
seats: {A: terrorist, B: zodiac, C: citizen}
steps:
  - execute: A
  - expect: {winners: null}
  - [A, use, B]
  - expect: {winners: [C]}
---
name: Sixth Sense beats a save and a vest, voids the victim's shot, and is final
setup: mafia/godfather
start: night 1
seats: {A: godfather, B: leon, C: dr-watson, D: matador, E: constantine}
extras: {citizen: 5}
steps:
  - [A, sixth-sense, B, leon]
  - [C, use, B]
  - [B, use, D]
  - until: night 2
  - expect: {dead: [B], told: {F: ["B is out. Role: Leon"]}}
  - refused: [E, use, B]
---
name: Kane exposes the Godfather, and pays for it the next night
setup: mafia/godfather
start: night 1
seats: {A: citizen-kane, B: godfather, C: leon, D: dr-watson}
extras: {citizen: 5}
steps:
  - [A, use, B]
  - [C, use, B]
  - until: day 2
  - expect: {dead: [], holds: {B: "not mark:mafia-vest"}, told: {E: [Day 2, "B’s side: Mafia"]}}
  - until: night 2
  - [D, use, A]
  - until: day 3
  - expect: {dead: [A]}
