name: The King sees who sits by right, and adds four who may vote at once
ruleset: witchhunt
start: night 1
seats: {K: king, Q: queen, U: duke, W: [fanatic, witch]}
extras: {fanatic: 5}
steps:
  - expect: {told: {K: ["besides the King: Q and U"]}, groups: {court: []}}
  - refused: [K, use, Q, A, B, C]
  - refused: [K, use, A, B, C]
  - refused: [K, pass]
  - [K, use, A, B, C, W]
  - refused: [K, summon, A, B, C, D]
  - expect:
      told: {A: ["The Court: K, Q, U, W, A, B, and C."]}
      not_told: {A: [K’s role, by right, Summons], D: [The Court]}
  - [A, court, E]
  - [B, court, E]
  - [C, court, E]
  - [W, court, E]
  - until: day 2
  - expect: {dead: [E]}
---
name: A King who does not pick gets four by lot
ruleset: witchhunt
start: night 1
seats: {K: king, Q: queen, W: [fanatic, witch]}
extras: {fanatic: 6}
steps:
  - until: day 2
  - expect: {dead: [], holds: {K: "count(group:court) = 6"}, told: {Q: [Witches on the Court]}}
---
name: A Court of fewer than three is disbanded for good
ruleset: witchhunt
start: night 1
seats: {K: king, W: [fanatic, witch]}
extras: {fanatic: 9}
steps:
  - [K, use, A, B, C, D]
  - [W, kill, K]
  - until: night 2
  - [W, kill, A]
  - until: day 5
  - expect: {groups: {court: [B, C, D]}, not_told: {E: [disbanded]}}
  - execute: B
  - until: night 5
  - expect: {groups: {court: []}, prompts: {C: []}, told: {E: [Court is disbanded]}}
  - until: night 6
  - expect: {prompts: {C: []}, speaks: {C: []}}
---
name: A King lynched on Day 1 leaves no Court
ruleset: witchhunt
seats: {K: king, Q: queen, P: pauper, W: [fanatic, witch]}
extras: {fanatic: 22}
steps:
  - execute: K
  - until: night 1
  - expect: {dead: [K], groups: {court: []}, told: {A: [Night 1 begins, Court is disbanded]}}
---
name: A King with fewer than four to pick from takes them all
ruleset: witchhunt
start: night 1
seats: {K: king, W: [fanatic, witch]}
extras: {fanatic: 2}
steps:
  - [K, use, A, B, W]
  - expect: {groups: {court: [K, W, A, B]}}
