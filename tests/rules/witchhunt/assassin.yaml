name: A right guess is an attack, and the Day goes on
ruleset: witchhunt
seats: {A: assassin, S: survivalist, W: [fanatic, witch]}
extras: {fanatic: 2}
steps:
  - [A, use, S, survivalist]
  - expect:
      dead: []
      prompts: {A: [vote]}
      told: {B: ["S’s role is Survivalist, and is right", S is attacked and survives]}
---
name: A wrong guess costs the Assassin's life
ruleset: witchhunt
seats: {A: assassin, S: survivalist, W: [fanatic, witch]}
extras: {fanatic: 2}
steps:
  - [A, use, W, survivalist]
  - expect: {dead: [A], told: {B: [and is wrong, A is dead]}}
---
name: A role that is not in play can be guessed, and is a wrong guess
ruleset: witchhunt
seats: {A: assassin, S: survivalist, W: [fanatic, witch]}
steps:
  - [A, use, W, priest]
  - expect: {dead: [A], told: {S: [and is wrong]}}
