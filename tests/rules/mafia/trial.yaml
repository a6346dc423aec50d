name: With no defendant, night falls
ruleset: mafia
start: day 1
seats: {A: mafia}
extras: {citizen: 5}
steps:
  - refused: [A, vote, A]
  - votes: {A: [B, C]}
  - close
  - expect: {phase: night 1, dead: []}
---
name: Defendants speak in the day's order
ruleset: mafia
start: day 1
seats: {A: mafia}
extras: {citizen: 5}
steps:
  - fix: [opener, C]
  - votes: {A: [D, E, F], D: [A, B, E]}
  - close
  - expect: {step: defense, speaks: {D: [public]}, prompts: {E: []}}
  - [D, yield]
  - expect: {speaks: {A: [public]}}
---
name: A lone defendant leaves on the threshold, after last words
ruleset: mafia
start: day 1
seats: {A: mafia}
extras: {citizen: 5}
steps:
  - votes: {B: [A, C, D]}
  - reach: final-vote
  - refused: [B, vote, B]
  - votes: {B: [A, C, E]}
  - expect: {told: {F: [E votes against B]}}
  - close
  - expect: {step: last-words, speaks: {B: [public]}}
  - [B, yield]
  - expect: {dead: [B], phase: night 1}
---
name: Between several the vote is secret, one name each, and defendants vote too
ruleset: mafia
start: day 1
seats: {A: mafia}
extras: {citizen: 5}
steps:
  - votes: {B: [A, D, E], C: [A, D, F]}
  - reach: final-vote
  - refused: [D, vote, B, C]
  - [B, vote, C]
  - expect: {not_told: {D: [B votes]}}
  - until: night 1
  - expect:
      dead: [C]
      told: {D: ["Votes against B: 0", "Votes against C: 1"]}
      not_told: {D: [B votes]}
---
name: With no ballot at all, nobody leaves
ruleset: mafia
start: day 1
seats: {A: mafia}
extras: {citizen: 5}
steps:
  - votes: {B: [A, D, E], C: [A, D, F]}
  - until: night 1
  - expect: {dead: []}
---
name: The host may let nobody leave on a tie
ruleset: mafia
options: {tie: nobody}
start: day 1
seats: {A: mafia}
extras: {citizen: 5}
steps:
  - votes: {B: [A, D, E], C: [A, D, F]}
  - reach: final-vote
  - votes: {B: [D], C: [E]}
  - until: night 1
  - expect: {dead: []}
---
name: An open final vote may name several defendants
ruleset: mafia
options: {final_vote: open}
start: day 1
seats: {A: mafia}
extras: {citizen: 5}
steps:
  - votes: {B: [A, D, E], C: [A, D, F]}
  - reach: final-vote
  - [D, vote, B, C]
  - [E, vote, C]
  - until: night 1
  - expect: {dead: [C], told: {F: [D votes against B and C]}}
---
name: Under the low threshold four of ten are enough
ruleset: mafia
options: {threshold: low}
start: day 1
seats: {A: mafia}
extras: {citizen: 9}
steps:
  - votes: {B: [C, D, E, F]}
  - reach: final-vote
  - votes: {B: [C, D, E, F]}
  - until: night 1
  - expect: {dead: [B]}
---
name: The threshold is counted after the day's earlier exits
ruleset: mafia
start: day 1
seats: {A: mafia, B: cowboy}
extras: {citizen: 6}
steps:
  - [B, use, C]
  - votes: {D: [A, E, F]}
  - reach: final-vote
  - votes: {D: [A, E, F]}
  - until: night 1
  - expect: {dead: [B, C, D]}
