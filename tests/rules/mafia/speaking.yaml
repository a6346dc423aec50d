name: Each speaks once, round the table from the opener, while the rest keep quiet
ruleset: mafia
start: day 1
seats: {A: mafia}
extras: {citizen: 4}
steps:
  - fix: [opener, D]
  - expect: {speaks: {D: [public], E: []}}
  - [D, yield]
  - expect: {speaks: {E: [public], D: []}}
  - [E, yield]
  - [A, yield]
  - [B, yield]
  - [C, yield]
  - expect: {step: first-vote}
---
name: The opening moves two living players on each day
ruleset: mafia
start: day 1
seats: {A: mafia}
extras: {citizen: 6}
steps:
  - fix: [opener, B]
  - execute: C
  - until: day 2
  - reach: turn
  - expect: {speaks: {E: [public]}}
  - until: day 3
  - reach: turn
  - expect: {speaks: {G: [public]}}
---
name: A challenge before the turn interrupts it, and the speaker then goes on
ruleset: mafia
start: day 1
seats: {A: mafia}
extras: {citizen: 4}
steps:
  - fix: [opener, A]
  - [C, challenge]
  - [D, challenge]
  - [A, grant, C, before]
  - expect: {step: challenge, speaks: {C: [public], A: []}}
  - [C, yield]
  - expect: {speaks: {A: [public]}, prompts: {A: [yield], E: []}}
---
name: A challenge after the turn follows it, and its holder gets no second one that day
ruleset: mafia
start: day 1
seats: {A: mafia}
extras: {citizen: 4}
steps:
  - fix: [opener, A]
  - [C, challenge]
  - [A, grant, C, after]
  - [A, yield]
  - expect: {step: challenge, speaks: {C: [public]}}
  - close
  - expect: {speaks: {B: [public]}}
  - refused: [C, challenge]
  - [D, challenge]
---
name: A refused player may not ask the same speaker again
ruleset: mafia
start: day 1
seats: {A: mafia}
extras: {citizen: 4}
steps:
  - fix: [opener, A]
  - [C, challenge]
  - [A, pass, grant]
  - expect: {prompts: {C: [], D: [challenge]}, told: {D: [A refuses]}}
  - [A, yield]
  - [C, challenge]
---
name: The host may turn challenges off
ruleset: mafia
options: {challenges: false}
start: day 1
seats: {A: mafia}
extras: {citizen: 4}
steps:
  - refused: [C, challenge]
---
name: A speaker who is put out loses the floor
ruleset: mafia
start: day 1
seats: {A: mafia, B: cowboy, C: mafia}
extras: {citizen: 5}
steps:
  - fix: [opener, A]
  - [B, use, A]
  - expect: {speaks: {C: [public]}}
