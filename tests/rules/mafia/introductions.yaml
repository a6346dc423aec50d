name: The mafia are strangers on the introduction day, and meet in a night without powers
ruleset: mafia
seats: {A: godfather, B: mafia, C: doctor}
extras: {citizen: 3}
steps:
  - expect:
      phase: day 0
      not_told: {A: ["B’s role"]}
      groups: {mafia: []}
      prompts: {A: [yield], B: []}
  - refused: [A, vote, B]
  - until: night 0
  - expect: {told: {A: ["B’s role: Mafia"]}, speaks: {A: [mafia]}}
  - refused: [A, kill, C]
  - refused: [C, use, D]
  - until: day 1
  - until: night 1
  - [A, kill, C]
---
name: The introduction night may come first, and the day then has challenges
ruleset: mafia
options: {introductions: night-first}
seats: {A: godfather, B: mafia}
extras: {citizen: 4}
steps:
  - expect: {phase: night 0, groups: {mafia: [A, B]}}
  - until: day 0
  - expect: {phase: day 0}
  - [C, challenge]
  - [A, grant, C, before]
  - expect: {step: opening-challenge}
  - until: day 1
  - expect: {phase: day 1}
---
name: Introductions may be left out
ruleset: mafia
options: {introductions: none}
seats: {A: godfather, B: mafia}
extras: {citizen: 4}
steps:
  - expect: {phase: day 1, groups: {mafia: [A, B]}}
