name: Two fouls cost nothing
ruleset: sport
seats: {A: citizen, B: citizen, C: citizen, D: citizen, E: citizen, F: citizen, G: sheriff, H: mafia, I: mafia, J: don}
steps:
  - until: day 1
  - foul: [B, B]
  - close
  - expect: {speaks: {B: [public]}, told: {A: [B gets foul no. 1, B gets foul no. 2]}}
---
name: The third costs the next speech, though the player may still nominate
ruleset: sport
seats: {A: citizen, B: citizen, C: citizen, D: citizen, E: citizen, F: citizen, G: sheriff, H: mafia, I: mafia, J: don}
steps:
  - until: day 1
  - foul: [B, B, B]
  - close
  - expect: {speaks: {B: []}}
  - [B, nominate, H]
  - [C, nominate, I]
  - execute: H
  - until: day 2
  - expect: {dead: [H], speaks: {B: [public]}}
---
name: Given during the player's own speech, it costs the one after
ruleset: sport
seats: {A: citizen, B: citizen, C: citizen, D: citizen, E: citizen, F: citizen, G: sheriff, H: mafia, I: mafia, J: don}
steps:
  - until: day 1
  - close
  - foul: [B, B, B]
  - expect: {speaks: {B: [public]}}
  - until: day 2
  - expect: {step: speaking, speaks: {B: [], C: []}}
---
name: It may be a speech after a tie
ruleset: sport
seats: {A: citizen, B: citizen, C: citizen, D: citizen, E: citizen, F: citizen, G: sheriff, H: mafia, I: mafia, J: don}
steps:
  - until: day 1
  - [A, nominate, I]
  - [B, nominate, J]
  - votes: {I: [A, B, C, D, E]}
  - foul: [I, I, I]
  - close
  - expect: {speaks: {I: [], J: [public]}}
---
name: It is never the last minute
ruleset: sport
start: night 1
seats: {A: citizen, B: citizen, C: citizen, D: citizen, E: citizen, F: citizen, G: sheriff, H: mafia, I: mafia, J: don}
steps:
  - foul: [A, A, A]
  - [H, kill, A]
  - [I, kill, A]
  - [J, kill, A]
  - until: day 2
  - expect: {speaks: {A: [public]}}
---
name: The fourth removes the player with no last word, and cancels the vote, but not the speeches
ruleset: sport
seats: {A: citizen, B: citizen, C: citizen, D: citizen, E: citizen, F: citizen, G: sheriff, H: mafia, I: mafia, J: don}
steps:
  - until: day 1
  - [A, nominate, H]
  - [B, nominate, I]
  - foul: [B, B, B, B]
  - expect: {dead: [B], speaks: {B: [], C: [public]}}
  - refused: [A, vote, H]
  - until: night 1
  - expect: {deaths: [B], told: {A: [vote is cancelled]}}
---
name: It cancels a vote that is under way
ruleset: sport
seats: {A: citizen, B: citizen, C: citizen, D: citizen, E: citizen, F: citizen, G: sheriff, H: mafia, I: mafia, J: don}
steps:
  - until: day 1
  - [A, nominate, I]
  - [B, nominate, J]
  - votes: {I: [A, B, C, D, E]}
  - foul: [C, C, C, C]
  - expect: {phase: night 1, deaths: [C]}
---
name: And the run-off, while the tied speak
ruleset: sport
seats: {A: citizen, B: citizen, C: citizen, D: citizen, E: citizen, F: citizen, G: sheriff, H: mafia, I: mafia, J: don}
steps:
  - until: day 1
  - [A, nominate, I]
  - [B, nominate, J]
  - votes: {I: [A, B, C, D, E]}
  - close
  - foul: [C, C, C, C]
  - expect: {phase: night 1, deaths: [C]}
---
name: After the vote it cancels nothing, today or tomorrow
ruleset: sport
start: day 2
seats: {A: citizen, B: citizen, C: citizen, D: citizen, E: citizen, F: citizen, G: sheriff, H: mafia, I: mafia, J: don}
steps:
  - [A, nominate, H]
  - reach: last-words
  - foul: [C, C, C, C]
  - expect: {speaks: {H: [public]}}
  - until: day 3
  - [B, nominate, I]
  - until: night 3
  - expect: {deaths: [H, C, I], not_told: {A: [cancelled]}}
---
name: At night it removes the player at once, and the rest of the team shoots without them
ruleset: sport
start: night 1
seats: {A: citizen, B: citizen, C: citizen, D: citizen, E: citizen, F: citizen, G: sheriff, H: mafia, I: mafia, J: don}
steps:
  - foul: [J, J, J, J]
  - expect: {dead: [J], phase: night 1}
  - [H, kill, A]
  - [I, kill, A]
  - until: day 2
  - expect: {deaths: [J, A]}
---
name: A removal can end the game, and the removed still win with their side
ruleset: sport
start: day 2
seats: {A: don, B: citizen, C: citizen, D: citizen}
steps:
  - foul: [B, B, B, B]
  - foul: [A, A, A, A]
  - expect: {winners: [B, C, D]}
