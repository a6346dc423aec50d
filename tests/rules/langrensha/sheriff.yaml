name: The Sheriff's vote counts more than one
ruleset: langrensha
seats: {A: werewolf, B: werewolf, C: seer, D: witch, E: hunter, F: guard, G: idiot, H: villager, I: villager, J: villager}
steps:
  - until: day 1
  - [C, stand]
  - [C, vote, A]
  - [H, vote, B]
  - until: night 2
  - expect: {dead: [A]}
---
name: It counts less than two
ruleset: langrensha
seats: {A: werewolf, B: werewolf, C: seer, D: witch, E: hunter, F: guard, G: idiot, H: villager, I: villager, J: villager}
steps:
  - until: day 1
  - [C, stand]
  - [C, vote, A]
  - [H, vote, B]
  - [I, vote, B]
  - until: night 2
  - expect: {dead: [B]}
---
name: He picks the direction, and speaks last
ruleset: langrensha
seats: {A: werewolf, B: seer, C: villager, D: villager}
steps:
  - until: day 1
  - [B, stand]
  - [B, direction, anticlockwise]
  - expect: {speaks: {A: [public], B: [], C: []}}
  - close
  - expect: {speaks: {D: [public]}}
  - close
  - expect: {speaks: {C: [public]}}
  - close
  - expect: {speaks: {B: [public]}}
  - close
  - expect: {step: poll-vote}
---
name: Voted out, he hands the badge on
ruleset: langrensha
seats: {A: werewolf, B: werewolf, C: seer, D: witch, E: hunter, F: guard, G: idiot, H: villager, I: villager, J: villager}
steps:
  - until: day 1
  - [C, stand]
  - execute: C
  - [C, appoint, H]
  - until: day 2
  - [H, vote, A]
  - [I, vote, B]
  - until: night 3
  - expect: {deaths: [C, A]}
---
name: He may tear it up
ruleset: langrensha
seats: {A: werewolf, B: werewolf, C: seer, D: witch, E: hunter, F: guard, G: idiot, H: villager, I: villager, J: villager}
steps:
  - until: day 1
  - [C, stand]
  - execute: C
  - [C, appoint, no-one]
  - until: day 2
  - expect: {holds: {H: count(mark:sheriff) = 0}}
---
name: One who was killed in the night can be elected, and then hands it on
ruleset: langrensha
seats: {A: werewolf, B: werewolf, C: seer, D: witch, E: hunter, F: guard, G: idiot, H: villager, I: villager, J: villager}
steps:
  - [A, kill, C]
  - until: day 1
  - [C, stand]
  - refused: [C, appoint, C]
  - [C, appoint, H]
  - expect: {dead: [C], holds: {H: mark:sheriff}}
---
name: Poisoned, he still hands it on, but not to the dead
ruleset: langrensha
seats: {A: werewolf, B: werewolf, C: seer, D: witch, E: hunter, F: guard, G: idiot, H: villager, I: villager, J: villager}
steps:
  - until: day 1
  - [C, stand]
  - until: night 2
  - [A, kill, H]
  - [D, poison, C]
  - until: day 2
  - refused: [C, appoint, H]
  - [C, appoint, I]
  - expect: {holds: {I: mark:sheriff}}
---
name: A Sheriff who explodes hands it on before night falls
ruleset: langrensha
seats: {A: werewolf, B: werewolf, C: seer, D: witch, E: hunter, F: guard, G: idiot, H: villager, I: villager, J: villager}
steps:
  - until: day 1
  - [A, stand]
  - reach: direction
  - [A, explode]
  - [A, appoint, B]
  - expect: {phase: night 2, holds: {B: mark:sheriff}}
---
name: A Hunter with the badge shoots and hands it on
ruleset: langrensha
seats: {A: werewolf, B: werewolf, C: seer, D: witch, E: hunter, F: guard, G: idiot, H: villager, I: villager, J: villager}
steps:
  - until: day 1
  - [E, stand]
  - execute: E
  - [E, shoot, A]
  - [E, appoint, C]
  - expect: {deaths: [E, A], holds: {C: mark:sheriff}}
---
name: A script may give those two in the other order
ruleset: langrensha
seats: {A: werewolf, B: werewolf, C: seer, D: witch, E: hunter, F: guard, G: idiot, H: villager, I: villager, J: villager}
steps:
  - until: day 1
  - [E, stand]
  - execute: E
  - [E, appoint, C]
  - [E, shoot, A]
  - expect: {deaths: [E, A], holds: {C: mark:sheriff}}
---
name: And likewise the picks of two who died in one night
ruleset: langrensha
seats: {A: werewolf, B: werewolf, C: seer, D: witch, E: hunter, F: guard, G: idiot, H: villager, I: villager, J: villager}
steps:
  - until: day 1
  - [C, stand]
  - until: night 2
  - [A, kill, E]
  - [D, poison, C]
  - until: day 2
  - [E, shoot, A]
  - [C, appoint, H]
  - expect: {deaths: [C, E, A], holds: {H: mark:sheriff}}
---
name: A Sheriff who is shot hands it on
ruleset: langrensha
seats: {A: werewolf, B: werewolf, C: seer, D: witch, E: hunter, F: guard, G: idiot, H: villager, I: villager, J: villager}
steps:
  - until: day 1
  - [C, stand]
  - execute: E
  - [E, shoot, C]
  - [C, appoint, H]
  - expect: {holds: {H: mark:sheriff}}
