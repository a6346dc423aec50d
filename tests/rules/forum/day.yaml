name: Day 1 comes first, and a majority eliminates at once
ruleset: forum
seats: {A: goon, B: 1-shot cop}
extras: {townie: 4}
steps:
  - expect: {phase: day 1}
  - votes: {B: [A, C, D]}
  - expect: {step: poll-vote}
  - [E, vote, B]
  - expect: {step: twilight, speaks: {B: [public]}}
  - until: night 1
  - expect: {dead: [B], told: {C: [1-shot Cop, the town]}}
---
name: A vote may be changed
ruleset: forum
seats: {A: goon, B: cop}
extras: {townie: 4}
steps:
  - votes: {B: [A, C, D]}
  - [D, vote, A]
  - [E, vote, B]
  - until: night 1
  - expect: {dead: []}
---
name: A majority for no elimination ends the day
ruleset: forum
seats: {A: goon, B: cop}
extras: {townie: 4}
steps:
  - [A, vote, no-one]
  - [B, vote, no-one]
  - [C, vote, no-one]
  - expect: {phase: day 1}
  - [D, vote, no-one]
  - expect: {phase: night 1, dead: []}
---
name: At the deadline nobody leaves
ruleset: forum
seats: {A: goon, B: cop}
extras: {townie: 4}
steps:
  - votes: {B: [A, C, D]}
  - until: night 1
  - expect: {dead: []}
---
name: With plurality, the most voted leaves at the deadline
ruleset: forum
options: {deadline: plurality}
seats: {A: goon, B: cop}
extras: {townie: 4}
steps:
  - votes: {B: [A, C], D: [E]}
  - until: night 1
  - expect: {dead: [B]}
---
name: Among equals it is whoever reached that count first
ruleset: forum
options: {deadline: plurality}
seats: {A: goon, B: cop}
extras: {townie: 4}
steps:
  - [A, vote, B]
  - [C, vote, D]
  - [E, vote, D]
  - [F, vote, B]
  - [C, vote, D]
  - until: night 1
  - expect: {dead: [D]}
---
name: More votes for no elimination than for anybody eliminate nobody
ruleset: forum
options: {deadline: plurality}
seats: {A: goon, B: cop}
extras: {townie: 4}
steps:
  - [A, vote, B]
  - [C, vote, no-one]
  - [E, vote, no-one]
  - until: night 1
  - expect: {dead: []}
---
name: The mafia talk by day
ruleset: forum
seats: {A: goon, B: mafia doctor}
extras: {townie: 4}
steps:
  - expect: {speaks: {A: [public, mafia]}, groups: {mafia: [A, B]}, told: {A: [Mafia Doctor]}}
---
name: Without daytalk they talk only at night
ruleset: forum
options: {daytalk: false}
seats: {A: goon, B: goon}
extras: {townie: 4}
steps:
  - expect: {speaks: {A: [public]}}
  - until: night 1
  - expect: {speaks: {A: [mafia]}}
