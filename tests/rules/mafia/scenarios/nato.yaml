name: Once, in place of the shot, a right guess puts a citizen out past any save
ruleset: mafia
start: night 1
seats: {A: godfather, B: nato, C: doctor, D: detective}
extras: {citizen: 5}
steps:
  - refused: [B, use, E, citizen]
  - [A, kill, E]
  - [B, use, D, detective]
  - [C, use, D]
  - [D, use, B]
  - until: night 2
  - expect: {dead: [D], told: {E: ["Role: Detective"]}, not_told: {D: [B is mafia]}}
  - refused: [B, use, C, doctor]
---
name: A wrong guess loses the shot too
ruleset: mafia
start: night 1
seats: {A: godfather, B: nato, C: doctor, D: detective}
extras: {citizen: 5}
steps:
  - [A, kill, E]
  - [B, use, D, doctor]
  - until: day 2
  - expect: {dead: [], explained: [the guess was wrong]}
