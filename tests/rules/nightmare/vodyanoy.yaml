name: He learns the status in which an eliminated player died
ruleset: nightmare
start: night 1
seats: {A: vodyanoy, B: townsman, C: vampire, D: warlock}
extras: {townsman: 3, jester: 1}
steps:
  - expect: {prompts: {A: []}}
  - [C, use, B]
  - [D, kill, B]
  - until: day 1
  - execute: D
  - until: night 2
  - expect: {choices: {A: {dredging: [B, D]}}}
  - [A, use, B]
  - until: night 3
  - [A, use, D]
  - until: day 3
  - expect:
      told: {A: ["about B. Status: non-human and heretic", "about D. Status: human and heretic"]}
