name: A role made of the shared parts meets the usual protections
ruleset: werewolf
define:
  roles:
    poisoner:
      categories: [Neutral, Killer, Nocturnal]
      abilities: [{name: poison, effects: [attack]}]
seats: {A: wolf, B: poisoner, C: bodyguard}
extras: {villager: 4}
steps:
  - [B, use, D]
  - [C, guard, D]
  - until: day 1
  - expect: {dead: [C]}
---
name: A shared block stops a hunter, and a shared protection the pack
ruleset: werewolf
define:
  roles:
    jailer:
      categories: [Village, Nocturnal]
      abilities: [{name: jail, effects: [block, protect]}]
seats: {A: wolf, B: jailer, C: hunter}
extras: {villager: 4}
steps:
  - [B, use, C]
  - [C, kill, D]
  - [A, kill, C]
  - until: day 1
  - expect: {dead: [], uses: {C: {kill: 1}}}
---
name: A gun that is handed out in play has bullets by the head count
ruleset: werewolf
options: {gunner_hit: 0, gunner_explodes: 0}
define:
  roles:
    gunsmith:
      categories: [Village, Nocturnal]
      abilities: [{name: arm, effects: [{do: convert, secondary: gunner}]}]
seats: {A: wolf, B: gunsmith}
extras: {villager: 5}
steps:
  - [B, use, C]
  - until: day 1
  - [C, shoot, A]
  - refused: [C, shoot, A]
---
name: A shared disguise fools the seer
ruleset: werewolf
define:
  roles:
    skinwalker:
      like: wolf
      passives: [{is: disguise, role: harlot}]
seats: {A: skinwalker, B: seer}
extras: {villager: 4}
steps:
  - [B, see, A]
  - expect: {told: {B: ["A’s role: harlot"]}}
