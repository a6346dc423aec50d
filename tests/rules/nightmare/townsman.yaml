name: He has nothing to do at night and knows nobody
ruleset: nightmare
start: night 1
seats: {A: townsman}
extras: {townsman: 3, jester: 1}
steps:
  - expect: {prompts: {A: []}, speaks: {A: []}, not_told: {A: [You know]}}
  - until: day 1
  - expect: {prompts: {A: [vote]}}
