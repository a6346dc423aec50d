name: All talk in rounds, each in an order drawn by lot
ruleset: aiwolf
options: {rounds: 2}
start: day 1
seats: {A: werewolf, B: villager, C: villager}
steps:
  - fix: [speeches, C]
  - fix: [speeches, A]
  - fix: [speeches, B]
  - fix: [speeches, B]
  - fix: [speeches, C]
  - fix: [speeches, A]
  - expect: {speaks: {C: [public], A: []}}
  - close
  - expect: {speaks: {A: [public]}}
  - close
  - expect: {speaks: {B: [public]}}
  - close
  - expect: {speaks: {B: [public]}}
  - close
  - expect: {speaks: {C: [public]}}
  - close
  - close
  - expect: {step: poll-vote}
---
name: The ballots are shown afterwards, and the most voted leaves
ruleset: aiwolf
start: day 1
seats: {A: werewolf, B: werewolf, C: possessed, D: seer, E: medium, F: bodyguard, G: villager, H: villager, I: villager}
steps:
  - [A, vote, G]
  - [G, vote, G]
  - [H, vote, A]
  - expect: {not_told: {I: [votes against]}}
  - until: night 1
  - expect: {dead: [G], told: {I: [A votes against G, G votes against G, H votes against A]}}
---
name: A tie is voted on once more, by all and among all
ruleset: aiwolf
start: day 1
seats: {A: werewolf, B: werewolf, C: possessed, D: seer, E: medium, F: bodyguard, G: villager, H: villager, I: villager}
steps:
  - [A, vote, G]
  - [G, vote, A]
  - [A, runoff, H]
  - until: night 1
  - expect: {dead: [H]}
---
name: A second tie is drawn by lot
ruleset: aiwolf
start: day 1
seats: {A: werewolf, B: werewolf, C: possessed, D: seer, E: medium, F: bodyguard, G: villager, H: villager, I: villager}
steps:
  - [A, vote, G]
  - [G, vote, A]
  - [A, runoff, H]
  - [G, runoff, I]
  - fix: [lot, I]
  - until: night 1
  - expect: {dead: [I]}
