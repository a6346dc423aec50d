name: Picking the Detective makes that night's answer "not mafia"
ruleset: mafia
start: night 1
seats: {A: swindler, B: detective}
extras: {citizen: 4}
steps:
  - [A, use, B]
  - [B, use, A]
  - until: night 2
  - [A, use, C]
  - [B, use, A]
  - until: day 3
  - expect: {told: {B: [A is not mafia, A is mafia]}}
