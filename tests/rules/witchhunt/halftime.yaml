name: Half of fifteen rounds up to eight, and there is one such Night
ruleset: witchhunt
seats: {A: survivalist, H: hunter, T: thief, P: bishop, W: [fanatic, witch]}
extras: {fanatic: 10}
steps:
  - execute: B
  - until: night 1
  - [W, kill, C]
  - until: day 2
  - execute: D
  - until: night 2
  - [W, kill, E]
  - until: day 3
  - execute: F
  - until: night 3
  - [W, kill, G]
  - until: day 4
  - execute: I
  - until: night 4
  - expect: {prompts: {H: [], T: []}}
  - until: day 5
  - expect: {not_told: {P: [Halftime, The test]}}
  - execute: J
  - until: night 5
  - expect: {prompts: {H: [attack], T: [steal]}, told: {P: [Halftime Night]}}
  - [T, use, A, T]
  - [W, kill, A]
  - until: night 6
  - expect:
      holds: {A: dead, T: mark:extra-lives}
      prompts: {H: [], T: []}
      told: {P: ["The test finds in the Coven: W."]}
