name: The Bishop's list leaves out Juniors and Spies who have not joined
ruleset: witchhunt
seats: {P: bishop, W: [fanatic, witch], J: [fanatic, junior], S: [fanatic, spy]}
extras: {fanatic: 4}
steps:
  - remove: A
  - remove: B
  - remove: C
  - execute: D
  - until: night 1
  - expect: {not_told: {P: [The test]}}
  - until: day 2
  - expect: {told: {P: ["The test finds in the Coven: W."]}}
---
name: The Bishop's list includes those who have joined, and feeds no Fanatic
ruleset: witchhunt
start: night 1
seats: {P: bishop, W: [fanatic, witch], J: [fanatic, junior], S: [fanatic, spy]}
extras: {fanatic: 4}
steps:
  - until: day 2
  - remove: A
  - remove: B
  - remove: C
  - execute: D
  - until: day 3
  - expect:
      told: {P: ["The test finds in the Coven: W, J, and S."]}
      holds: {W: not mark:extra-lives}
