name: In the opening night the black team meets, and nobody acts
ruleset: sport
seats: {A: citizen, B: citizen, C: citizen, D: citizen, E: citizen, F: citizen, G: sheriff, H: mafia, I: mafia, J: don}
steps:
  - expect: {phase: night 0, step: meeting, groups: {black: [H, I, J]}, speaks: {H: [black], A: []}, told: {H: ["J’s role: Don"]}}
  - refused: [H, kill, A]
  - refused: [J, use, A]
  - refused: [G, use, A]
  - until: day 1
  - expect: {not_told: {A: [missed]}}
---
name: It has no talk after that
ruleset: sport
seats: {A: citizen, B: citizen, C: citizen, D: citizen, E: citizen, F: citizen, G: sheriff, H: mafia, I: mafia, J: don}
steps:
  - until: night 1
  - expect: {speaks: {H: [], J: []}}
---
name: All name the same player, who leaves with no role shown
ruleset: sport
start: night 1
seats: {A: citizen, B: citizen, C: citizen, D: citizen, E: citizen, F: citizen, G: sheriff, H: mafia, I: mafia, J: don}
steps:
  - [H, kill, G]
  - [I, kill, G]
  - [J, kill, G]
  - until: day 2
  - expect: {dead: [G], not_told: {A: ["Role: Sheriff", "G’s role"]}}
---
name: Each shoots blind
ruleset: sport
start: night 1
seats: {A: citizen, B: citizen, C: citizen, D: citizen, E: citizen, F: citizen, G: sheriff, H: mafia, I: mafia, J: don}
steps:
  - [H, kill, A]
  - until: day 2
  - expect: {told: {H: [H names A]}, not_told: {I: [H names], J: [H names]}}
---
name: One other name is a miss
ruleset: sport
start: night 1
seats: {A: citizen, B: citizen, C: citizen, D: citizen, E: citizen, F: citizen, G: sheriff, H: mafia, I: mafia, J: don}
steps:
  - [H, kill, A]
  - [I, kill, A]
  - [J, kill, B]
  - until: day 2
  - expect: {dead: [], told: {A: [missed]}}
---
name: So is one who does not shoot
ruleset: sport
start: night 1
seats: {A: citizen, B: citizen, C: citizen, D: citizen, E: citizen, F: citizen, G: sheriff, H: mafia, I: mafia, J: don}
steps:
  - [H, kill, A]
  - [I, kill, A]
  - until: day 2
  - expect: {dead: []}
---
name: Only the living need agree
ruleset: sport
start: day 2
seats: {A: citizen, B: citizen, C: citizen, D: citizen, E: citizen, F: citizen, G: sheriff, H: mafia, I: mafia, J: don}
steps:
  - [A, nominate, J]
  - until: night 2
  - [H, kill, A]
  - [I, kill, A]
  - until: day 3
  - expect: {deaths: [J, A]}
---
name: They may shoot one of their own
ruleset: sport
start: night 1
seats: {A: citizen, B: citizen, C: citizen, D: citizen, E: citizen, F: citizen, G: sheriff, H: mafia, I: mafia, J: don}
steps:
  - [H, kill, H]
  - [I, kill, H]
  - [J, kill, H]
  - until: day 2
  - expect: {dead: [H]}
