name: The Nun gives another player a life, once, before the attacks
ruleset: witchhunt
start: night 1
seats: {N: nun, W: [fanatic, witch]}
extras: {fanatic: 3}
steps:
  - refused: [N, use, N]
  - [N, use, A]
  - [W, kill, A]
  - until: night 2
  - expect:
      dead: []
      prompts: {N: []}
      told: {A: ["Extra lives now: 1", "Extra lives now: 0"]}
      not_told: {A: [Gift], N: [Extra lives]}
