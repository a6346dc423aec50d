name: The Sheriff learns whether a player is black, the Don included
ruleset: sport
start: night 1
seats: {A: citizen, B: citizen, C: citizen, D: citizen, E: citizen, F: citizen, G: sheriff, H: mafia, I: mafia, J: don}
steps:
  - [G, use, J]
  - until: night 2
  - [G, use, A]
  - until: day 3
  - expect: {told: {G: [J is black, A is not black]}, not_told: {A: [is black]}}
---
name: He has his answer on the night that he is shot
ruleset: sport
start: night 1
seats: {A: citizen, B: citizen, C: citizen, D: citizen, E: citizen, F: citizen, G: sheriff, H: mafia, I: mafia, J: don}
steps:
  - [H, kill, G]
  - [I, kill, G]
  - [J, kill, G]
  - [G, use, H]
  - until: day 2
  - expect: {dead: [G], told: {G: [H is black]}}
