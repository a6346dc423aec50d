name: The Nurse names a role in play that is not Holy, and only its holder hears more
ruleset: witchhunt
seats: {N: nurse, P: priest, H: [hunter, witch]}
extras: {fanatic: 2}
steps:
  - expect: {choices: {N: {nurse: [nurse, hunter, fanatic]}}}
  - [N, use, hunter]
  - expect:
      told: {P: ["N reveals their role: Nurse", "alive: Hunter"], H: ["Extra lives now: 1"]}
      not_told: {N: [H gains], P: [H gains]}
  - until: day 2
  - refused: [N, use, nurse]
---
name: Naming the role of a dead player looks the same and gives nothing
ruleset: witchhunt
seats: {N: nurse, H: hunter, W: [fanatic, witch]}
extras: {fanatic: 2}
steps:
  - execute: H
  - until: day 2
  - [N, use, hunter]
  - expect: {told: {W: ["alive: Hunter"]}, holds: {H: not mark:extra-lives}}
