name: A 2-shot has two uses, and a blocked one is spent
ruleset: forum
start: night 1
seats: {A: mafia roleblocker, B: [cop, 2-shot]}
extras: {townie: 4}
steps:
  - [A, use, B]
  - [B, use, A]
  - until: night 2
  - expect: {uses: {B: {investigate: 1}}}
  - [B, use, A]
  - until: night 3
  - refused: [B, use, A]
---
name: A night off spends nothing
ruleset: forum
start: night 1
seats: {A: goon, B: [vigilante, 1-shot]}
extras: {townie: 4}
steps:
  - until: night 2
  - [B, use, A]
  - until: day 3
  - expect: {dead: [A]}
---
name: Beside Bulletproof, shots count only the kills survived
ruleset: forum
start: night 1
seats: {A: goon, B: [serial-killer, bulletproof, 1-shot], C: 1-shot bulletproof}
extras: {townie: 4}
steps:
  - [A, kill, B]
  - [B, use, C]
  - until: day 2
  - expect: {dead: []}
  - until: night 2
  - [A, kill, B]
  - [B, use, C]
  - until: day 3
  - expect: {dead: [B, C]}
---
name: A Doctor's save leaves a vest whole
ruleset: forum
start: night 1
seats: {A: goon, B: doctor, C: [bulletproof, 1-shot]}
extras: {townie: 4}
steps:
  - [A, kill, C]
  - [B, use, C]
  - until: night 2
  - [A, kill, C]
  - until: day 3
  - expect: {dead: []}
---
name: Odd nights, even nights, and not the first
ruleset: forum
start: night 1
seats: {A: goon, B: odd-night cop, C: even-night cop, D: novice cop}
extras: {townie: 4}
steps:
  - [B, use, A]
  - refused: [C, use, A]
  - refused: [D, use, A]
  - until: night 2
  - refused: [B, use, A]
  - [C, use, A]
  - [D, use, A]
  - until: night 3
  - [B, use, A]
  - refused: [C, use, A]
---
name: Never two nights running, even after a block
ruleset: forum
start: night 1
seats: {A: mafia roleblocker, B: non-consecutive cop}
extras: {townie: 4}
steps:
  - [A, use, B]
  - [B, use, A]
  - until: night 2
  - refused: [B, use, A]
  - [A, kill, C]
  - until: night 3
  - [B, use, A]
---
name: Nobody can protect a macho player, whom a jail still blocks
ruleset: forum
start: night 1
seats: {A: goon, B: macho cop, C: doctor, D: jailkeeper, E: bodyguard}
extras: {townie: 4}
steps:
  - [A, kill, B]
  - [B, use, A]
  - [C, use, B]
  - [D, use, B]
  - [E, use, B]
  - until: day 2
  - expect: {dead: [B], told: {B: [no result]}, explained: [Others cannot protect B]}
---
name: A macho player's own vest works
ruleset: forum
start: night 1
seats: {A: goon, B: [bulletproof, macho]}
extras: {townie: 4}
steps:
  - [A, kill, B]
  - until: day 2
  - expect: {dead: []}
---
name: A weak player dies on visiting one who is not town
ruleset: forum
start: night 1
seats: {A: godfather, B: weak doctor, C: weak cop, D: weak cop, E: [goon, ascetic]}
extras: {townie: 4}
steps:
  - [B, use, A]
  - [C, use, F]
  - [D, use, E]
  - until: day 2
  - expect: {dead: [B, D]}
---
name: A blocked one visits nobody, and lives
ruleset: forum
start: night 1
seats: {A: mafia roleblocker, B: weak cop}
extras: {townie: 4}
steps:
  - [A, use, B]
  - [B, use, A]
  - until: day 2
  - expect: {dead: []}
---
name: Loyal works only on its own side, and disloyal only on another
ruleset: forum
start: night 1
seats: {A: goon, B: loyal cop, C: disloyal vigilante, D: disloyal roleblocker, E: loyal cop}
extras: {townie: 4}
steps:
  - [B, use, A]
  - [C, use, F]
  - [D, use, A]
  - [A, kill, G]
  - [E, use, B]
  - until: day 2
  - expect: {dead: [], told: {B: [no result], E: [B is town]}}
---
name: Every action on an ascetic fails, but for kills
ruleset: forum
start: night 1
seats: {A: goon, B: [townie, ascetic], C: cop, D: doctor}
extras: {townie: 4}
steps:
  - [A, kill, B]
  - [C, use, B]
  - [D, use, B]
  - until: day 2
  - expect: {dead: [B], told: {C: [no result]}}
---
name: A ninja's kill is unseen, but not their other visits
ruleset: forum
start: night 1
seats: {A: [mafia rolecop, ninja], B: tracker, C: watcher, D: motion-detector}
extras: {townie: 4}
steps:
  - [A, kill, E]
  - [A, use, F]
  - [B, use, A]
  - [C, use, E]
  - until: day 2
  - expect: {dead: [E], told: {B: [A visited F.], C: [Nobody visited E]}}
---
name: A strongman's kill goes through every block and protection
ruleset: forum
start: night 1
seats: {A: [goon, strongman], B: roleblocker, C: doctor, D: bodyguard, E: jailkeeper, F: bulletproof}
extras: {townie: 4}
steps:
  - [A, kill, F]
  - [B, use, A]
  - [C, use, F]
  - [D, use, F]
  - [E, use, F]
  - until: day 2
  - expect: {dead: [F], explained: [No block or protection could stop A’s Kill]}
---
name: It does not reach a Commuter
ruleset: forum
start: night 1
seats: {A: [goon, strongman], B: commuter}
extras: {townie: 4}
steps:
  - [A, kill, B]
  - [B, use]
  - until: day 2
  - expect: {dead: []}
---
name: A strongman's other ability can be blocked
ruleset: forum
start: night 1
seats: {A: strongman mafia rolecop, B: roleblocker}
extras: {townie: 4}
steps:
  - [A, kill, C]
  - [A, use, D]
  - [B, use, A]
  - until: day 2
  - expect: {dead: [C], told: {A: [no result]}}
---
name: A backup has no ability until a player of that role dies
ruleset: forum
start: night 1
seats: {A: goon, B: 1-shot cop, C: backup cop, D: backup doctor}
extras: {townie: 4}
steps:
  - refused: [C, use, A]
  - [A, kill, B]
  - until: night 2
  - [C, use, A]
  - refused: [D, use, C]
---
name: Modifiers may be written in any order, and the card names them
ruleset: forum
start: night 1
seats: {A: [Mafia Roleblocker, 1 Shot], B: town cop}
extras: {townie: 4}
steps:
  - expect:
      roles: {A: mafia 1-shot roleblocker, B: cop}
      sides: {A: mafia}
      told: {A: ["Your role: 1-shot Mafia Roleblocker"]}
---
name: They go with a user's own role, and a user's own modifier with any role
ruleset: forum
define:
  modifiers:
    late: {requires: number > 2}
  roles:
    poisoner: {side: town, abilities: [{name: poison, effects: [attack]}]}
    night-owl: {like: 1-shot cop, modifiers: [even-night]}
start: night 1
seats: {A: goon, B: [poisoner, 1-shot], C: [cop, late], D: night-owl}
extras: {townie: 4}
steps:
  - [B, use, C]
  - refused: [C, use, A]
  - refused: [D, use, A]
  - until: night 2
  - refused: [B, use, A]
  - [D, use, A]
  - until: night 3
  - refused: [D, use, A]
  - expect: {dead: [C]}
---
name: An effect may turn a player into a role with modifiers
ruleset: forum
define:
  roles:
    mentor: {side: town, abilities: [{name: teach, effects: [{do: convert, role: 1-Shot Cop}]}]}
start: night 1
seats: {A: goon, B: mentor}
extras: {townie: 4}
steps:
  - [B, use, C]
  - until: night 2
  - expect: {roles: {C: 1-shot cop}, uses: {C: {investigate: 1}}}
---
name: A 1-shot strongman Goon's first kill is strong, and the next is plain
ruleset: forum
start: night 1
seats: {A: 1-shot strongman goon, B: doctor, C: goon}
extras: {townie: 7}
steps:
  - [C, kill, D]
  - until: night 2
  - [A, kill, E]
  - [B, use, E]
  - until: night 3
  - [A, kill, F]
  - [B, use, F]
  - until: night 4
  - [A, kill, G]
  - until: day 5
  - expect: {dead: [D, E, G]}
---
name: A 1-shot ninja Goon is unseen once
ruleset: forum
start: night 1
seats: {A: [goon, 1-shot, ninja], B: tracker}
extras: {townie: 4}
steps:
  - [A, kill, C]
  - [B, use, A]
  - until: night 2
  - [A, kill, D]
  - [B, use, A]
  - until: day 3
  - expect: {dead: [C, D], told: {B: [A went nowhere, A visited D]}}
---
name: A ninja's blocked shot is spent, and so is a strongman's that finds nobody
ruleset: forum
start: night 1
seats: {A: 1-shot ninja goon, B: 1-shot strongman goon, C: jailkeeper, D: commuter, E: tracker}
extras: {townie: 4}
steps:
  - [A, kill, F]
  - [C, use, A]
  - until: night 2
  - [A, kill, F]
  - [E, use, A]
  - until: night 3
  - [B, kill, D]
  - [D, use]
  - until: night 4
  - [B, kill, G]
  - [C, use, G]
  - until: day 5
  - expect: {dead: [F], told: {E: [A visited F]}}
---
name: An even-night strongman Goon kills plainly on odd nights
ruleset: forum
start: night 1
seats: {A: even-night strongman goon, B: roleblocker}
extras: {townie: 3}
steps:
  - [A, kill, C]
  - [B, use, A]
  - until: night 2
  - [A, kill, D]
  - [B, use, A]
  - until: day 3
  - expect: {dead: [D]}
