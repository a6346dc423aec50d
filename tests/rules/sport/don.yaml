name: The Don learns whether a player is the Sheriff, as well as shooting
ruleset: sport
start: night 1
seats: {A: citizen, B: citizen, C: citizen, D: citizen, E: citizen, F: citizen, G: sheriff, H: mafia, I: mafia, J: don}
steps:
  - [J, use, G]
  - [H, kill, A]
  - [I, kill, A]
  - [J, kill, A]
  - until: night 2
  - [J, use, B]
  - until: day 3
  - expect: {dead: [A], told: {J: [G is the Sheriff, B is not the Sheriff]}, not_told: {H: [is the Sheriff]}}
