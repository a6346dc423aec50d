name: The game opens with a day that has no vote and no day action
ruleset: nightmare
seats: {A: warlock}
extras: {townsman: 3, jester: 1}
steps:
  - expect:
      phase: day 0
      prompts: {A: []}
      speaks: {B: [public]}
      told: {B: [Who is who]}
  - close
  - expect: {phase: night 1}
---
name: Nobody votes for themself, a ballot can be changed, and a tie executes nobody
ruleset: nightmare
start: day 1
seats: {A: townsman, B: townsman, C: townsman}
extras: {townsman: 3, jester: 1}
steps:
  - refused: [A, vote, A]
  - [A, vote, C]
  - [A, vote, B]
  - [B, vote, A]
  - [C, vote, no-one]
  - until: night 2
  - expect: {dead: [], told: {C: [Nobody is executed]}}
---
name: The host may settle a tie by lot
ruleset: nightmare
options: {tie: lot}
start: day 1
seats: {A: townsman, B: townsman}
extras: {townsman: 3, jester: 1}
steps:
  - [A, vote, B]
  - [B, vote, A]
  - fix: [lot, B]
  - until: night 2
  - expect: {dead: [B]}
---
name: A top total of nothing executes nobody
ruleset: nightmare
start: day 1
seats: {A: warlock, B: townsman}
extras: {townsman: 3, jester: 1}
steps:
  - [A, doll, B]
  - [B, vote, C]
  - until: night 2
  - expect: {dead: []}
---
name: An executed player's role stays secret, so everybody draws a last breath
ruleset: nightmare
start: day 1
seats: {A: warlock, B: seer}
extras: {townsman: 3, jester: 1}
steps:
  - votes: {B: [C]}
  - close
  - expect: {step: last-breath, prompts: {B: []}, not_told: {C: [Seer]}}
---
name: The host may have deaths reveal the role
ruleset: nightmare
options: {reveal_on_death: role}
start: night 1
seats: {A: warlock, B: leshy}
extras: {townsman: 3, jester: 1}
steps:
  - [A, kill, B]
  - until: day 1
  - expect: {told: {C: ["B is out. Role: Leshy"]}}
---
name: An order lapses when its target is taken out of the game
ruleset: nightmare
start: night 1
seats: {A: white-mage, B: townsman}
extras: {townsman: 3, jester: 1}
steps:
  - [A, use, B]
  - remove: B
  - until: day 1
  - expect: {dead: [B], not_told: {C: [healing herbs]}}
