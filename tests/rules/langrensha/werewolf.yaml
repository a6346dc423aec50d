name: The wolves know each other and talk at night, and nobody else knows them
ruleset: langrensha
seats: {A: werewolf, B: werewolf, C: seer, D: witch, E: hunter, F: guard, G: idiot, H: villager, I: villager, J: villager}
steps:
  - expect: {groups: {wolves: [A, B]}, speaks: {A: [wolves], H: []}, told: {A: ["B’s role: Werewolf"]}, not_told: {C: ["A’s role"]}}
---
name: They may attack one of their own
ruleset: langrensha
options: {sheriff: false}
seats: {A: werewolf, B: werewolf, C: seer, D: witch, E: hunter, F: guard, G: idiot, H: villager, I: villager, J: villager}
steps:
  - [A, kill, B]
  - [B, kill, B]
  - until: day 1
  - expect: {dead: [B]}
---
name: They may pass
ruleset: langrensha
options: {sheriff: false}
seats: {A: werewolf, B: werewolf, C: seer, D: witch, E: hunter, F: guard, G: idiot, H: villager, I: villager, J: villager}
steps:
  - [A, pass]
  - [B, kill, no-one]
  - until: day 1
  - expect: {dead: []}
---
name: The most named is attacked
ruleset: langrensha
options: {sheriff: false}
seats: {A: werewolf, B: werewolf, C: werewolf, D: seer, E: villager, F: villager}
steps:
  - [A, kill, E]
  - [B, kill, F]
  - [C, kill, F]
  - until: day 1
  - expect: {dead: [F]}
---
name: One name beats a pass
ruleset: langrensha
options: {sheriff: false}
seats: {A: werewolf, B: werewolf, C: seer, D: witch, E: hunter, F: guard, G: idiot, H: villager, I: villager, J: villager}
steps:
  - [A, pass]
  - [B, kill, H]
  - until: day 1
  - expect: {dead: [H]}
---
name: A lot decides among equals
ruleset: langrensha
options: {sheriff: false}
seats: {A: werewolf, B: werewolf, C: seer, D: witch, E: hunter, F: guard, G: idiot, H: villager, I: villager, J: villager}
steps:
  - [A, kill, H]
  - [B, kill, I]
  - fix: [kill, I]
  - until: day 1
  - expect: {dead: [I]}
---
name: A wolf who explodes shows his card and leaves, and night falls at once
ruleset: langrensha
options: {sheriff: false}
start: day 2
seats: {A: werewolf, B: werewolf, C: seer, D: witch, E: hunter, F: guard, G: idiot, H: villager, I: villager, J: villager}
steps:
  - [A, explode]
  - expect: {phase: night 3, dead: [A], told: {H: ["A’s role: Werewolf"]}, not_told: {H: [voted out]}}
---
name: He may explode after the morning's news and last words
ruleset: langrensha
options: {sheriff: false}
seats: {A: werewolf, B: werewolf, C: seer, D: witch, E: hunter, F: guard, G: idiot, H: villager, I: villager, J: villager}
steps:
  - [A, kill, H]
  - until: day 1
  - [B, explode]
  - expect: {phase: night 2, deaths: [H, B]}
---
name: Only a Werewolf explodes, and only by day
ruleset: langrensha
options: {sheriff: false}
seats: {A: werewolf, B: werewolf, C: seer, D: witch, E: hunter, F: guard, G: idiot, H: villager, I: villager, J: villager}
steps:
  - refused: [A, explode]
  - until: day 1
  - refused: [H, explode]
---
name: He cannot explode once the vote is open
ruleset: langrensha
options: {sheriff: false}
start: day 2
seats: {A: werewolf, B: werewolf, C: seer, D: witch, E: hunter, F: guard, G: idiot, H: villager, I: villager, J: villager}
steps:
  - [H, vote, A]
  - refused: [A, explode]
---
name: He may explode again while the tied speak
ruleset: langrensha
options: {sheriff: false}
start: day 2
seats: {A: werewolf, B: werewolf, C: seer, D: witch, E: hunter, F: guard, G: idiot, H: villager, I: villager, J: villager}
steps:
  - [H, vote, I]
  - [J, vote, C]
  - [A, explode]
  - expect: {phase: night 3, dead: [A]}
---
name: He cannot explode in the run-off
ruleset: langrensha
options: {sheriff: false}
start: day 2
seats: {A: werewolf, B: werewolf, C: seer, D: witch, E: hunter, F: guard, G: idiot, H: villager, I: villager, J: villager}
steps:
  - [H, vote, I]
  - [J, vote, C]
  - [H, runoff, I]
  - refused: [A, explode]
---
name: An explosion in the election leaves no Sheriff, and the night's death and shot come before night falls
ruleset: langrensha
seats: {A: werewolf, B: werewolf, C: seer, D: witch, E: hunter, F: guard, G: idiot, H: villager, I: villager, J: villager}
steps:
  - [A, kill, E]
  - until: day 1
  - [C, stand]
  - [B, explode]
  - expect: {phase: day 1, deaths: [B, E], step: last-words}
  - [E, shoot, H]
  - until: night 2
  - expect: {deaths: [B, E, H], holds: {C: not mark:sheriff}, not_told: {C: [voted out]}}
  - until: day 2
  - refused: [C, stand]
---
name: An explosion after the election's ballot leaves the Sheriff in office
ruleset: langrensha
seats: {A: werewolf, B: werewolf, C: seer, D: witch, E: hunter, F: guard, G: idiot, H: villager, I: villager, J: villager}
steps:
  - until: day 1
  - [C, stand]
  - [H, stand]
  - [I, elect, C]
  - [A, explode]
  - expect: {phase: night 2, holds: {C: mark:sheriff}}
---
name: The last wolf who explodes loses
ruleset: langrensha
options: {sheriff: false}
start: day 2
seats: {A: werewolf, B: seer, C: villager}
steps:
  - [A, explode]
  - expect: {winners: [B, C]}
