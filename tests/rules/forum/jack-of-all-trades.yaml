name: Each ability once, and one a night
ruleset: forum
start: night 1
seats: {A: goon, B: jack-of-all-trades}
extras: {townie: 4}
steps:
  - [B, shoot, C]
  - [B, investigate, A]
  - until: day 2
  - expect: {dead: [], told: {B: [A is not town]}}
  - until: night 2
  - expect: {prompts: {B: [protect, block, shoot]}}
  - [B, block, A]
  - [A, kill, C]
  - until: day 3
  - expect: {dead: []}
---
name: A blocked use is spent
ruleset: forum
start: night 1
seats: {A: mafia roleblocker, B: jack-of-all-trades}
extras: {townie: 4}
steps:
  - [A, use, B]
  - [B, shoot, A]
  - until: night 2
  - refused: [B, shoot, A]
