name: He decides the shot and reads as a citizen, but the Professional kills him
ruleset: mafia
start: night 1
seats: {A: mafia, B: al-capone, C: professional, D: detective}
extras: {citizen: 4}
steps:
  - [A, kill, E]
  - [B, kill, F]
  - [C, use, B]
  - [D, use, B]
  - until: day 2
  - expect: {dead: [B, F], told: {D: [B is not mafia]}}
