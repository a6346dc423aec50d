name: Two players are the same only if nature and faith both match
ruleset: nightmare
start: night 1
seats: {A: analyst, B: king, C: maniac, D: warlock, E: jester}
extras: {townsman: 3, jester: 1}
steps:
  - refused: [A, use, A, B]
  - [A, use, B, C]
  - until: night 2
  - [A, use, B, D]
  - until: night 3
  - [A, use, B, E]
  - until: day 3
  - expect:
      told: {A: [B and C are the same, B and D are different, B and E are different]}
