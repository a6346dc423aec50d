name: A minion is told the Wolves, and they only that there is one
ruleset: werewolf
seats: {A: wolf, B: wolf-cub, C: traitor, D: minion}
extras: {villager: 6}
steps:
  - expect:
      told: {D: ["The Wolves: A and B."], A: ["has 1 minion"]}
      not_told: {A: ["D’s role"], C: ["minion"]}
      groups: {wolfchat: [A, B, C]}
