name: Only nominees are voted on, and the most voted leaves after a last minute
ruleset: sport
seats: {A: citizen, B: citizen, C: citizen, D: citizen, E: citizen, F: citizen, G: sheriff, H: mafia, I: mafia, J: don}
steps:
  - until: day 1
  - [A, nominate, I]
  - [B, nominate, H]
  - refused: [A, vote, J]
  - votes: {I: [A, B, C, D, E, I]}
  - close
  - expect: {dead: [I], step: last-words, speaks: {I: [public]}, not_told: {A: ["Role: Mafia", "I’s role"]}}
---
name: A vote that is not cast goes to the last nominee
ruleset: sport
seats: {A: citizen, B: citizen, C: citizen, D: citizen, E: citizen, F: citizen, G: sheriff, H: mafia, I: mafia, J: don}
steps:
  - until: day 1
  - [A, nominate, I]
  - [B, nominate, H]
  - votes: {I: [A, B, C, D], no-one: [E]}
  - until: night 1
  - expect: {dead: [H]}
---
name: The tied speak in the order of nomination, and everybody votes between them
ruleset: sport
seats: {A: citizen, B: citizen, C: citizen, D: citizen, E: citizen, F: citizen, G: sheriff, H: mafia, I: mafia, J: don}
steps:
  - until: day 1
  - [A, nominate, J]
  - [B, nominate, C]
  - [C, nominate, I]
  - votes: {J: [A, B, C, D, E]}
  - close
  - expect: {speaks: {J: [public], I: []}}
  - close
  - expect: {speaks: {I: [public]}}
  - refused: [A, runoff, C]
  - [A, runoff, J]
  - [B, runoff, J]
  - [C, runoff, J]
  - [D, runoff, J]
  - [I, runoff, J]
  - [J, runoff, J]
  - until: night 1
  - expect: {dead: [J]}
---
name: In the run-off too, a vote that is not cast goes to the last
ruleset: sport
seats: {A: citizen, B: citizen, C: citizen, D: citizen, E: citizen, F: citizen, G: sheriff, H: mafia, I: mafia, J: don}
steps:
  - until: day 1
  - [A, nominate, I]
  - [B, nominate, J]
  - votes: {I: [A, B, C, D, E]}
  - [A, runoff, I]
  - until: night 1
  - expect: {dead: [J]}
---
name: If fewer tie, it is run off again
ruleset: sport
start: day 2
seats: {A: citizen, B: citizen, C: citizen, D: citizen, E: sheriff, F: don}
steps:
  - [A, nominate, B]
  - [B, nominate, C]
  - [C, nominate, D]
  - votes: {B: [A, B], C: [C, D], D: [E, F]}
  - [A, runoff, B]
  - [B, runoff, B]
  - [C, runoff, B]
  - [D, runoff, C]
  - [E, runoff, C]
  - [F, runoff, C]
  - [A, runoff, B]
  - refused: [B, runoff, D]
  - [B, runoff, B]
  - [C, runoff, B]
  - [D, runoff, B]
  - until: night 2
  - expect: {dead: [B]}
---
name: If the same tie again, more than half of the table removes them all
ruleset: sport
seats: {A: citizen, B: citizen, C: citizen, D: citizen, E: citizen, F: citizen, G: sheriff, H: mafia, I: mafia, J: don}
steps:
  - until: day 1
  - [A, nominate, I]
  - [B, nominate, J]
  - votes: {I: [A, B, C, D, E]}
  - [A, runoff, I]
  - [B, runoff, I]
  - [C, runoff, I]
  - [D, runoff, I]
  - [E, runoff, I]
  - [A, motion, yes]
  - [B, motion, yes]
  - [C, motion, yes]
  - [D, motion, yes]
  - [E, motion, yes]
  - [F, motion, yes]
  - [G, motion, no]
  - until: night 1
  - expect: {deaths: [I, J]}
---
name: Half is not enough
ruleset: sport
seats: {A: citizen, B: citizen, C: citizen, D: citizen, E: citizen, F: citizen, G: sheriff, H: mafia, I: mafia, J: don}
steps:
  - until: day 1
  - [A, nominate, I]
  - [B, nominate, J]
  - votes: {I: [A, B, C, D, E]}
  - [A, runoff, I]
  - [B, runoff, I]
  - [C, runoff, I]
  - [D, runoff, I]
  - [E, runoff, I]
  - [A, motion, yes]
  - [B, motion, yes]
  - [C, motion, yes]
  - [D, motion, yes]
  - [E, motion, yes]
  - until: night 1
  - expect: {dead: []}
---
name: There is no motion after a first tie
ruleset: sport
seats: {A: citizen, B: citizen, C: citizen, D: citizen, E: citizen, F: citizen, G: sheriff, H: mafia, I: mafia, J: don}
steps:
  - until: day 1
  - [A, nominate, I]
  - [B, nominate, J]
  - votes: {I: [A, B, C, D, E]}
  - refused: [A, motion, yes]
