name: The public chat stays open at night, and the dead talk among themselves
ruleset: werewolf
seats: {A: wolf, B: sorcerer, C: vengeful-ghost, D: hunter}
extras: {villager: 5}
steps:
  - expect: {speaks: {A: [public, wolfchat], B: [public, wolfchat], C: [public]}}
  - [A, kill, C]
  - [D, kill, E]
  - until: day 1
  - expect: {speaks: {E: [dead], C: []}, groups: {dead: [E]}}
---
name: Wolfchat can be closed by day
ruleset: werewolf
options: {wolfchat_by_day: false}
seats: {A: wolf, B: traitor}
extras: {villager: 5}
steps:
  - expect: {speaks: {A: [public, wolfchat]}}
  - until: day 1
  - expect: {speaks: {A: [public]}}
---
name: Wolfchat can be closed by night
ruleset: werewolf
options: {wolfchat_by_night: false}
seats: {A: wolf, B: traitor}
extras: {villager: 5}
steps:
  - expect: {speaks: {A: [public]}}
  - until: day 1
  - expect: {speaks: {A: [public, wolfchat]}}
---
name: Listeners belong to wolfchat but cannot write in it
ruleset: werewolf
options: {wolfchat_for: listeners}
seats: {A: wolf, B: traitor, C: hag}
extras: {villager: 6}
steps:
  - expect: {groups: {wolfchat: [A, B, C]}, speaks: {B: [public, wolfchat], C: [public]}}
---
name: The traitor can be counted among the listeners
ruleset: werewolf
options: {wolfchat_for: listeners, traitor_outside: true}
seats: {A: wolf, B: traitor, C: hag}
extras: {villager: 6}
steps:
  - expect: {speaks: {A: [public, wolfchat], B: [public]}}
---
name: Those left out are unknown to the pack and can be killed by it
ruleset: werewolf
options: {wolfchat_for: wolves}
seats: {A: wolf, B: traitor, C: hag}
extras: {villager: 6}
steps:
  - expect:
      groups: {wolfchat: [A, B]}
      not_told: {A: ["hag"], C: ["wolfchat"]}
      choices: {C: {hex: [A, B, D, E, F, G, H, I]}}
  - [A, kill, C]
  - until: day 1
  - expect: {dead: [C]}
---
name: Those left out still count toward parity
ruleset: werewolf
options: {wolfchat_for: wolves}
seats: {A: wolf, B: hag}
extras: {villager: 3}
steps:
  - [A, kill, C]
  - until: day 1
  - expect: {winners: [A, B]}
