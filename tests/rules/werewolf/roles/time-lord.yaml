name: A time lord is unaware, and dying shortens the phases
ruleset: werewolf
seats: {A: wolf, B: time-lord}
extras: {villager: 5}
steps:
  - expect: {not_told: {B: ["time lord"]}}
  - [A, kill, B]
  - until: day 1
  - expect: {told: {C: ["days and nights are short"]}}
