name: The Wizard wakes on the first Night with ten alive, for that Night only
ruleset: witchhunt
seats: {Z: wizard, W: [fanatic, witch]}
extras: {fanatic: 9}
steps:
  - until: night 1
  - refused: [Z, use, A]
  - [W, kill, A]
  - until: night 2
  - expect: {told: {Z: [The Wizard may attack, "Extra lives now: 1"]}, not_told: {W: [Wizard may]}}
  - [Z, use, B]
  - until: night 3
  - expect: {dead: [A, B], prompts: {Z: []}, not_told: {Z: ["Extra lives now: 2"]}}
