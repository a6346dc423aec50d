name: An insomniac hears of both neighbours, one who dies that night included
ruleset: werewolf
seats: {A: wolf, B: insomniac, C: hunter}
extras: {villager: 4}
steps:
  - [A, kill, C]
  - until: day 1
  - expect: {told: {B: ["A was awake", "C slept"]}}
