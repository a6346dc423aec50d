name: The Gravedigger learns of the Day's dead, not the Night's
ruleset: witchhunt
seats: {G: gravedigger, A: [oracle, lover], B: [hunter, lover], W: [fanatic, witch]}
extras: {fanatic: 4}
steps:
  - execute: A
  - until: night 1
  - [W, kill, C]
  - until: night 2
  - expect:
      told: {G: ["A’s role is Oracle, and their assignment is Lover", B’s role is Hunter]}
      not_told: {G: [C’s role], W: [A’s role]}
