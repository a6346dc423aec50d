name: The dead are told, and then every living player is a candidate without standing
ruleset: hollow
seats: {A: werewolf, B: werewolf, C: seer, D: witch, E: hunter, F: cupid, G: villager, H: villager, I: villager}
steps:
  - [A, kill, G]
  - until: day 1
  - expect: {dead: [G], step: poll-elect}
  - refused: [H, stand]
  - refused: [H, elect, G]
  - refused: [G, elect, H]
  - [H, elect, H]
  - until: night 2
  - expect: {holds: {H: mark:captain}}
---
name: Without the option there is no election
ruleset: hollow
options: {captain: false}
seats: {A: werewolf, B: werewolf, C: seer, D: witch, E: hunter, F: cupid, G: villager, H: villager, I: villager}
steps:
  - until: day 1
  - refused: [H, elect, G]
---
name: There is none after day 1
ruleset: hollow
seats: {A: werewolf, B: werewolf, C: seer, D: witch, E: hunter, F: cupid, G: villager, H: villager, I: villager}
steps:
  - until: day 2
  - refused: [H, elect, G]
---
name: If nobody votes there is no Captain
ruleset: hollow
seats: {A: werewolf, B: werewolf, C: seer, D: witch, E: hunter, F: cupid, G: villager, H: villager, I: villager}
steps:
  - until: day 1
  - execute: A
  - expect: {dead: [A], holds: {H: count(mark:captain) = 0}}
---
name: A tie is run off
ruleset: hollow
seats: {A: werewolf, B: werewolf, C: seer, D: witch, E: hunter, F: cupid, G: villager, H: villager, I: villager}
steps:
  - until: day 1
  - [A, elect, G]
  - [B, elect, H]
  - refused: [A, runoff, I]
  - [G, runoff, G]
  - until: night 2
  - expect: {holds: {G: mark:captain}}
---
name: A second tie is drawn by lot
ruleset: hollow
seats: {A: werewolf, B: werewolf, C: seer, D: witch, E: hunter, F: cupid, G: villager, H: villager, I: villager}
steps:
  - until: day 1
  - [A, elect, G]
  - [B, elect, H]
  - [A, runoff, G]
  - [B, runoff, H]
  - fix: [lot, H]
  - until: night 2
  - expect: {holds: {H: mark:captain}, dead: []}
---
name: His vote counts twice
ruleset: hollow
seats: {A: werewolf, B: werewolf, C: seer, D: witch, E: hunter, F: cupid, G: villager, H: villager, I: villager}
steps:
  - until: day 1
  - [A, elect, G]
  - [G, vote, A]
  - [H, vote, B]
  - until: night 2
  - expect: {dead: [A], not_told: {H: [casting vote]}}
---
name: Three votes beat it
ruleset: hollow
seats: {A: werewolf, B: werewolf, C: seer, D: witch, E: hunter, F: cupid, G: villager, H: villager, I: villager}
steps:
  - until: day 1
  - [A, elect, G]
  - [G, vote, A]
  - [H, vote, B]
  - [I, vote, B]
  - [C, vote, B]
  - until: night 2
  - expect: {dead: [B]}
---
name: A tie goes against whichever of the tied he voted for
ruleset: hollow
seats: {A: werewolf, B: werewolf, C: seer, D: witch, E: hunter, F: cupid, G: villager, H: villager, I: villager}
steps:
  - until: day 1
  - [A, elect, G]
  - [G, vote, B]
  - [H, vote, A]
  - [I, vote, A]
  - refused: [H, runoff, A]
  - until: night 2
  - expect: {dead: [B]}
---
name: If he voted for none of them, they are run off
ruleset: hollow
seats: {A: werewolf, B: werewolf, C: seer, D: witch, E: hunter, F: cupid, G: villager, H: villager, I: villager}
steps:
  - until: day 1
  - [A, elect, G]
  - [H, vote, A]
  - [I, vote, B]
  - [G, runoff, B]
  - [H, runoff, A]
  - until: night 2
  - expect: {dead: [B]}
---
name: Voted out, he names a successor, whose vote counts twice
ruleset: hollow
seats: {A: werewolf, B: werewolf, C: seer, D: witch, E: hunter, F: cupid, G: villager, H: villager, I: villager}
steps:
  - until: day 1
  - [A, elect, G]
  - execute: G
  - [G, appoint, H]
  - until: day 2
  - [H, vote, A]
  - [I, vote, B]
  - until: night 3
  - expect: {deaths: [G, A]}
---
name: Eaten, he names one in the morning
ruleset: hollow
seats: {A: werewolf, B: werewolf, C: seer, D: witch, E: hunter, F: cupid, G: villager, H: villager, I: villager}
steps:
  - until: day 1
  - [A, elect, G]
  - until: night 2
  - [A, kill, G]
  - until: day 2
  - [G, appoint, H]
  - expect: {holds: {H: mark:captain}}
