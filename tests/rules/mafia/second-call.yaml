name: A kill in the second call is announced with the night's others
ruleset: mafia
define:
  roles:
    Latecomer: {side: citizens, abilities: [{name: stab, when: second-call, effects: [attack]}]}
start: night 1
seats: {A: mafia, B: Latecomer}
extras: {citizen: 6}
steps:
  - [A, kill, C]
  - [B, stab, D]
  - expect: {phase: night 1, deaths: []}
  - until: day 2
  - expect: {deaths: [C, D]}
---
name: Nor does another choice in the second call bring a waiting kill out early
ruleset: mafia
define:
  roles:
    Latecomer: {side: citizens, abilities: [{name: look, when: second-call, effects: [identify]}]}
start: night 1
seats: {A: nato, B: Latecomer, C: doctor}
extras: {citizen: 5}
steps:
  - [A, use, C, doctor]
  - [B, look, A]
  - expect: {phase: night 1, deaths: []}
  - until: day 2
  - expect: {deaths: [C]}
