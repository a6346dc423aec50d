name: His vote weighs two, though nobody is shown the totals
ruleset: nightmare
start: day 1
seats: {A: king, B: townsman, C: townsman}
extras: {townsman: 3, jester: 1}
steps:
  - votes: {B: [A], C: [D]}
  - until: night 2
  - expect:
      dead: [B]
      explained: [against B weighed 2]
      not_told: {A: [weighed], C: [weighed]}
---
name: When he tops the vote nobody is executed, and the Joker gains no role
ruleset: nightmare
start: day 1
seats: {A: king, B: witch, C: joker}
extras: {townsman: 6}
steps:
  - votes: {A: [B, C, D, E, F], B: [A, G, H]}
  - until: night 2
  - expect:
      dead: []
      explained: [against B weighed 4]
      told: {D: [The sentence on A is not carried out]}
      prompts: {C: []}
---
name: Any other death works on him
ruleset: nightmare
start: night 1
seats: {A: king, B: warlock}
extras: {townsman: 3, jester: 1}
steps:
  - [B, kill, A]
  - until: day 1
  - expect: {dead: [A]}
---
name: He and the Musketeer know each other and share a chat
ruleset: nightmare
start: night 1
seats: {A: king, B: musketeer, C: townsman}
extras: {townsman: 3, jester: 1}
steps:
  - expect:
      told: {A: ["B’s role: Musketeer"], B: ["A’s role: King"]}
      speaks: {A: [retinue], C: []}
      not_told: {C: ["A’s role"]}
---
name: As a ghoul he still weighs two and cannot be executed
ruleset: nightmare
start: night 1
seats: {A: king, B: vampire}
extras: {townsman: 5}
steps:
  - [B, use, A]
  - until: day 1
  - execute: A
  - until: day 2
  - votes: {C: [A], D: [E]}
  - until: night 3
  - expect: {dead: [C], sides: {A: ghouls}}
