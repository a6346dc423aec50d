name: A win gives 1, and a best move with three black players 0.5
ruleset: sport
start: night 1
seats: {A: citizen, B: citizen, C: citizen, D: citizen, E: citizen, F: citizen, G: sheriff, H: mafia, I: mafia, J: don}
steps:
  - [H, kill, A]
  - [I, kill, A]
  - [J, kill, A]
  - [A, best-move, H, I, J]
  - until: day 2
  - foul: [H, H, H, H]
  - foul: [I, I, I, I]
  - foul: [J, J, J, J]
  - expect: {points: {A: 1.5, B: 1, H: 0}}
---
name: Two black players give 0.25
ruleset: sport
start: night 1
seats: {A: citizen, B: citizen, C: citizen, D: citizen, E: citizen, F: citizen, G: sheriff, H: mafia, I: mafia, J: don}
steps:
  - [H, kill, A]
  - [I, kill, A]
  - [J, kill, A]
  - [A, best-move, H, I, B]
  - until: day 2
  - foul: [H, H, H, H]
  - foul: [I, I, I, I]
  - foul: [J, J, J, J]
  - expect: {points: {A: 1.25}}
---
name: One gives nothing
ruleset: sport
start: night 1
seats: {A: citizen, B: citizen, C: citizen, D: citizen, E: citizen, F: citizen, G: sheriff, H: mafia, I: mafia, J: don}
steps:
  - [H, kill, A]
  - [I, kill, A]
  - [J, kill, A]
  - [A, best-move, H, C, B]
  - until: day 2
  - foul: [H, H, H, H]
  - foul: [I, I, I, I]
  - foul: [J, J, J, J]
  - expect: {points: {A: 1}}
---
name: A black victim's best move gives nothing
ruleset: sport
start: night 1
seats: {A: citizen, B: citizen, C: citizen, D: citizen, E: citizen, F: citizen, G: sheriff, H: mafia, I: mafia, J: don}
steps:
  - [H, kill, H]
  - [I, kill, H]
  - [J, kill, H]
  - [H, best-move, I, J, B]
  - until: day 2
  - foul: [I, I, I, I]
  - foul: [J, J, J, J]
  - expect: {points: {H: 0, A: 1}}
---
name: A best move counts although red loses
ruleset: sport
start: night 1
seats: {A: citizen, B: citizen, C: citizen, H: mafia, J: don}
steps:
  - [H, kill, A]
  - [J, kill, A]
  - [A, best-move, H, J, B]
  - until: day 2
  - expect: {points: {A: 0.25, B: 0, H: 1}}
---
name: Nobody has points before the end
ruleset: sport
start: night 1
seats: {A: citizen, B: citizen, C: citizen, D: citizen, E: citizen, F: citizen, G: sheriff, H: mafia, I: mafia, J: don}
steps:
  - [H, kill, A]
  - [I, kill, A]
  - [J, kill, A]
  - [A, best-move, H, I, J]
  - until: day 2
  - expect: {points: {A: 0}}
---
name: A draw gives no points
ruleset: sport
seats: {A: citizen, B: citizen, C: citizen, D: citizen, E: citizen, F: citizen, G: sheriff, H: mafia, I: mafia, J: don}
steps:
  - until: day 4
  - expect: {winners: [], points: {A: 0, H: 0}}
---
name: The judge adds or takes up to 0.7, and may think again
ruleset: sport
start: night 1
seats: {A: citizen, B: citizen, C: citizen, D: citizen, E: citizen, F: citizen, G: sheriff, H: mafia, I: mafia, J: don}
steps:
  - [H, kill, A]
  - [I, kill, A]
  - [J, kill, A]
  - [A, best-move, H, I, J]
  - until: day 2
  - foul: [H, H, H, H]
  - foul: [I, I, I, I]
  - foul: [J, J, J, J]
  - award: {A: 0.7, B: 0.5, H: -0.7}
  - award: {B: 0.1}
  - expect: {points: {A: 2.2, B: 1.1, H: -0.7}}
---
name: The amounts are options
ruleset: sport
options: {win_points: 2, best_move_three: 0.4, extra_points: 1}
start: night 1
seats: {A: citizen, B: citizen, C: citizen, D: citizen, E: citizen, F: citizen, G: sheriff, H: mafia, I: mafia, J: don}
steps:
  - [H, kill, A]
  - [I, kill, A]
  - [J, kill, A]
  - [A, best-move, H, I, J]
  - until: day 2
  - foul: [H, H, H, H]
  - foul: [I, I, I, I]
  - foul: [J, J, J, J]
  - award: {B: 1}
  - expect: {points: {A: 2.4, B: 3}}
---
name: A best move may name a black player who left on day 1
ruleset: sport
seats: {A: citizen, B: citizen, C: citizen, D: citizen, E: citizen, F: citizen, G: sheriff, H: mafia, I: mafia, J: don}
steps:
  - until: day 1
  - [A, nominate, B]
  - [B, nominate, H]
  - until: night 1
  - [I, kill, A]
  - [J, kill, A]
  - until: day 2
  - [A, best-move, H, I, J]
  - foul: [I, I, I, I]
  - foul: [J, J, J, J]
  - expect: {deaths: [H, A, I, J], points: {A: 1.5}}
