name: He tells humans from non-humans, as they were at dusk
ruleset: nightmare
start: night 1
seats: {A: seer, B: warlock, C: jester, D: vampire, E: townsman}
extras: {townsman: 3, jester: 1}
steps:
  - [A, use, B]
  - until: night 2
  - [A, use, C]
  - until: night 3
  - [A, use, E]
  - [D, use, E]
  - until: night 4
  - [A, use, E]
  - until: day 4
  - expect: {told: {A: [B is human, C is non-human, E is human, E is non-human]}}
---
name: The cast lists the secret roles as Townsmen
ruleset: nightmare
start: night 1
seats: {A: seer, B: analyst, C: liberator, D: maniac}
steps:
  - expect:
      told: {D: ["The roles in play: Townsman, Townsman, Townsman, and Maniac"]}
      not_told: {D: [Seer, Analyst, Liberator]}
