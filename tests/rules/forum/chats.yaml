name: Masons know that the others are town, and Neighbors know nothing
ruleset: forum
start: night 1
seats: {A: mason, B: mason, C: neighbor, D: mafia neighbor}
extras: {townie: 4}
steps:
  - expect:
      speaks: {A: [masons], C: [neighbors], D: [mafia, neighbors]}
      groups: {masons: [A, B], neighbors: [C, D]}
      not_told: {C: [the mafia]}
---
name: Each Neighborizer has a chat of their own
ruleset: forum
start: night 1
seats: {A: goon, B: neighborizer, C: neighborizer}
extras: {townie: 4}
steps:
  - [B, use, A]
  - [C, use, A]
  - until: day 2
  - expect:
      speaks: {A: [public, mafia, "neighborhood:1", "neighborhood:2"], B: [public, "neighborhood:1"]}
      told: {B: ["In it: A and B."]}
      not_told: {B: [A and C]}
  - until: night 2
  - [B, use, D]
  - until: day 3
  - expect: {told: {D: ["A, B, and D"]}, speaks: {D: [public, "neighborhood:1"]}}
---
name: A Friendly Neighbor's target is told that the sender is town
ruleset: forum
start: night 1
seats: {A: goon, B: friendly-neighbor}
extras: {townie: 4}
steps:
  - [B, use, C]
  - until: day 2
  - expect: {told: {C: ["B’s side: the town"]}, not_told: {D: [B’s side]}}
---
name: A blocked one tells nobody
ruleset: forum
start: night 1
seats: {A: mafia roleblocker, B: friendly-neighbor}
extras: {townie: 4}
steps:
  - [A, use, B]
  - [B, use, C]
  - until: day 2
  - expect: {not_told: {C: [B’s side], B: [no result]}}
---
name: An Innocent Child is announced at the start
ruleset: forum
seats: {A: goon, B: innocent-child}
extras: {townie: 4}
steps:
  - expect: {told: {A: ["B’s side: the town"]}}
