name: He annuls a vote once, and the table is not told by whom
ruleset: mafia
start: day 1
seats: {A: judge, B: mafia}
extras: {citizen: 4}
steps:
  - votes: {C: [A, B, D]}
  - [A, use]
  - execute: C
  - expect:
      dead: []
      told: {D: [The vote is annulled]}
      not_told: {D: ["A’s role", A chooses, "Votes against C:"]}
  - until: day 2
  - execute: C
  - expect: {dead: [C]}
---
name: He cannot act during the defense, and may change his mind
ruleset: mafia
start: day 1
seats: {A: judge, B: mafia}
extras: {citizen: 4}
steps:
  - votes: {C: [A, B, D]}
  - reach: defense
  - expect: {prompts: {A: []}}
  - [A, use]
  - [A, withdraw]
  - execute: C
  - expect: {dead: [C], uses: {A: {annul: 1}}}
---
name: The pause is held even when he is out
ruleset: mafia
start: night 1
seats: {A: judge, B: mafia}
extras: {citizen: 5}
steps:
  - [B, kill, A]
  - until: day 2
  - votes: {C: [B, D, E]}
  - reach: final-vote
  - close
  - expect: {step: veto-pause}
