name: Harlots cannot swap houses
ruleset: werewolf
seats: {A: wolf, B: harlot, C: harlot}
extras: {villager: 4}
steps:
  - [B, visit, C]
  - refused: [C, visit, B]
  - [A, kill, C]
  - until: day 1
  - expect: {dead: [B, C]}
---
name: Retribution finds the Wolf whom a harlot visited
ruleset: werewolf
options: {totems: random}
seats: {A: wolf, B: wolf-cub, C: harlot, D: shaman}
extras: {villager: 4}
steps:
  - fix: [totem, D, retribution]
  - [D, give, C]
  - [C, visit, B]
  - [A, kill, E]
  - until: day 1
  - expect: {deaths: [C, E, B]}
  - until: night 2
  - refused: [A, kill, F]
  - [A, kill, F, G]
---
name: One guard stops only one of two attacks
ruleset: werewolf
seats: {A: wolf, B: hunter, C: guardian-angel}
extras: {villager: 4}
steps:
  - [A, kill, D]
  - [B, kill, D]
  - [C, guard, D]
  - until: day 1
  - expect: {dead: [D]}
---
name: A fallen angel kills the victim and the bodyguard, and by chance the guardian angel
ruleset: werewolf
seats: {A: fallen-angel, B: bodyguard, C: guardian-angel}
extras: {villager: 5}
steps:
  - [B, guard, D]
  - [C, guard, D]
  - [A, kill, D]
  - fix: [pierced, C, hit]
  - until: day 1
  - expect: {dead: [B, C, D]}
---
name: A bitten guardian angel falls, and has no mark yet
ruleset: werewolf
seats: {A: alpha-wolf, B: wolf, C: guardian-angel}
extras: {villager: 6}
steps:
  - [A, kill, D]
  - until: day 1
  - execute: B
  - [A, bite, C]
  - [A, kill, E]
  - [C, guard, F]
  - until: day 2
  - expect:
      dead: [B, D, E]
      roles: {C: fallen-angel}
      holds: {C: "holds:assassin and not mark:marking"}
  - until: night 3
  - expect: {prompts: {C: [kill, target]}}
---
name: The immunized die of a bite, and their retribution ends the game
ruleset: werewolf
options: {totems: random}
seats: {A: alpha-wolf, B: wolf, C: doctor, D: shaman}
extras: {villager: 6}
steps:
  - fix: [totem, D, influence]
  - fix: [totem, D, retribution]
  - [D, give, H]
  - [A, kill, E]
  - until: day 1
  - [C, immunize, F]
  - execute: B
  - [D, give, F]
  - [A, bite, F]
  - [A, kill, G]
  - until: day 2
  - expect: {dead: [A, B, E, F, G], winners: [C, D, E, F, G, H, I, J]}
---
name: Disease beats anger, and the double kill is lost
ruleset: werewolf
options: {totems: random}
seats: {A: wolf, B: wolf-cub, C: shaman}
extras: {villager: 6}
steps:
  - fix: [totem, C, pestilence]
  - fix: [totem, C, influence]
  - fix: [totem, C, influence]
  - [C, give, D]
  - [A, kill, E]
  - until: night 2
  - [C, give, F]
  - [A, kill, D]
  - until: day 2
  - execute: B
  - refused: [A, kill, F]
  - refused: [A, kill, F, G]
  - [C, give, G]
  - until: night 4
  - refused: [A, kill, F, G]
  - [A, kill, F]
---
name: A hex holds although the hag is dead
ruleset: werewolf
seats: {A: wolf, B: hag, C: hunter, D: seer}
extras: {villager: 4}
steps:
  - [B, hex, D]
  - [C, kill, B]
  - [A, kill, E]
  - until: night 2
  - refused: [D, see, A]
  - expect: {dead: [B, E]}
---
name: A shaman gets the credit for a ghost ahead of the pack, and retribution banishes it
ruleset: werewolf
options: {totems: random}
seats: {A: wolf, B: vengeful-ghost, C: shaman}
extras: {villager: 5}
steps:
  - fix: [totem, C, death]
  - fix: [totem, C, retribution]
  - [C, give, B]
  - [A, kill, B]
  - until: night 2
  - expect: {choices: {B: {kill: [C, D, E, F, G, H]}}}
  - [C, give, D]
  - [B, kill, D]
  - until: day 2
  - expect: {dead: [B, D], told: {B: ["banished"]}}
  - until: night 3
  - expect: {prompts: {B: []}}
---
name: Deceit on both the seer and the target cancels out
ruleset: werewolf
options: {totems: random}
seats: {A: wolf, B: seer, C: shaman, D: shaman, E: harlot}
extras: {villager: 3}
steps:
  - fix: [totem, C, deceit]
  - fix: [totem, D, deceit]
  - [C, give, B]
  - [D, give, E]
  - [A, kill, F]
  - until: night 2
  - [B, see, E]
  - expect: {told: {B: ["E’s role: harlot"]}}
---
name: Deceit on the target alone shows a wolf
ruleset: werewolf
options: {totems: random}
seats: {A: wolf, B: seer, C: shaman, D: shaman, E: harlot}
extras: {villager: 3}
steps:
  - fix: [totem, C, influence]
  - fix: [totem, D, deceit]
  - [C, give, B]
  - [D, give, E]
  - [A, kill, F]
  - until: night 2
  - [B, see, E]
  - expect: {told: {B: ["E’s role: wolf"]}}
---
name: A cursed traitor loses the curse on turning
ruleset: werewolf
seats: {A: wolf, B: [traitor, cursed-villager], C: seer, D: oracle}
extras: {villager: 4}
steps:
  - [C, see, B]
  - [A, kill, E]
  - until: day 1
  - execute: A
  - expect:
      told: {C: ["B’s role: wolf"]}
      roles: {B: wolf}
      holds: {B: "not holds:cursed-villager"}
      winners: null
      phase: night 2
---
name: A clone whose model leaves chooses again
ruleset: werewolf
seats: {A: wolf, B: clone, C: seer}
extras: {villager: 4}
steps:
  - [B, clone, C]
  - [A, kill, D]
  - until: day 1
  - remove: C
  - expect: {roles: {B: clone}}
  - until: night 2
  - [B, clone, A]
  - [A, kill, E]
  - until: day 2
  - execute: A
  - expect: {roles: {B: wolf}, winners: null}
---
name: An exchange happens as the wolf names the holder
ruleset: werewolf
options: {totems: random}
seats: {A: wolf, B: wolf, C: seer, D: shaman}
extras: {villager: 4}
steps:
  - fix: [totem, D, exchange]
  - fix: [totem, D, influence]
  - [D, give, C]
  - [A, kill, E]
  - until: night 2
  - [A, kill, C]
  - expect:
      roles: {A: seer, C: wolf}
      phase: night 2
      groups: {wolfchat: [B, C]}
      not_told: {A: ["New in wolfchat", "C’s role"]}
      prompts: {A: [see], C: [kill]}
  - [D, give, H]
  - until: day 2
  - expect: {dead: [E]}
---
name: An impatient player supplies the last vote against a desperate one
ruleset: werewolf
seats: {A: wolf, B: shaman, C: shaman}
extras: {villager: 5}
steps:
  - fix: [totem, B, impatience]
  - fix: [totem, C, desperation]
  - [B, give, D]
  - [C, give, E]
  - [A, kill, H]
  - until: day 1
  - votes: {E: [A, B, C]}
  - expect: {deaths: [H, E, D]}
---
name: The village abstains once, never on day 1, and without the impatient
ruleset: werewolf
seats: {A: wolf, B: shaman}
extras: {villager: 6}
steps:
  - fix: [totem, B, influence]
  - fix: [totem, B, impatience]
  - fix: [totem, B, influence]
  - [B, give, D]
  - [A, kill, H]
  - until: day 1
  - refused: [A, vote, no-one]
  - until: night 2
  - [B, give, C]
  - [A, kill, G]
  - until: day 2
  - votes: {no-one: [C, D, E]}
  - expect: {phase: day 2}
  - [F, vote, no-one]
  - expect: {phase: night 3}
  - [B, give, D]
  - until: day 3
  - refused: [A, vote, no-one]
---
name: Weight decides at the deadline
ruleset: werewolf
seats: {A: wolf, B: shaman}
extras: {villager: 6}
steps:
  - fix: [totem, B, influence]
  - [B, give, C]
  - [A, kill, H]
  - until: day 1
  - votes: {D: [C], F: [E]}
  - until: night 2
  - expect: {dead: [D, H]}
---
name: A mayor's immunity stops desperation too, but only once
ruleset: werewolf
seats: {A: wolf, B: [villager, mayor], C: shaman}
extras: {villager: 5}
steps:
  - fix: [totem, C, desperation]
  - fix: [totem, C, influence]
  - [C, give, B]
  - [A, kill, H]
  - until: day 1
  - execute: B
  - expect: {dead: [H], phase: night 2, told: {D: ["B turns out to be the mayor"]}}
  - [C, give, D]
  - until: day 2
  - execute: B
  - expect: {dead: [B, H]}
---
name: Bullets only wound a tough wolf and a succubus, and miss a werekitten
ruleset: werewolf
seats:
  A: wolf
  B: tough-wolf
  C: werekitten
  D: succubus
  E: vengeful-ghost
  F: [villager, sharpshooter]
  G: [villager, sharpshooter]
  H: [villager, sharpshooter]
  I: [villager, sharpshooter]
extras: {villager: 3}
steps:
  - [A, kill, L]
  - until: day 1
  - [F, shoot, B]
  - [G, shoot, C]
  - [H, shoot, D]
  - expect: {dead: [L], told: {J: ["B is wounded", "G misses", "D is wounded"]}}
  - [I, shoot, E]
  - expect: {dead: [E, L]}
---
name: A chain of deaths skips the dead and meets last night's guard
ruleset: werewolf
seats:
  A: villager
  B: villager
  C: mad-scientist
  D: [villager, assassin]
  E: bodyguard
  F: villager
  G: wolf
extras: {villager: 3}
steps:
  - [D, target, F]
  - [E, guard, F]
  - [G, kill, B]
  - until: day 1
  - execute: C
  - expect: {dead: [A, B, C, D, E]}
---
name: A sleeping player tips the count to parity
ruleset: werewolf
options: {totems: random}
seats: {A: wolf, B: traitor, C: shaman}
extras: {villager: 3}
steps:
  - fix: [totem, C, narcolepsy]
  - [C, give, D]
  - [A, kill, F]
  - until: day 1
  - expect: {winners: [A, B]}
---
name: A monster takes the wolves' win at parity
ruleset: werewolf
seats: {A: wolf, B: traitor, C: monster}
extras: {villager: 2}
steps:
  - [A, kill, D]
  - until: day 1
  - expect: {winners: [C]}
---
name: A fool's lover shares the win
ruleset: werewolf
seats: {A: wolf, B: fool, C: matchmaker}
extras: {villager: 4}
steps:
  - [C, match, B, D]
  - [A, kill, E]
  - until: day 1
  - execute: B
  - expect: {winners: [B, D], dead: [B, E]}
