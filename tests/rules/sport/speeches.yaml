name: Seat 1 opens on day 1, and each speaks in seat order
ruleset: sport
seats: {A: citizen, B: citizen, C: citizen, D: citizen, E: citizen, F: citizen, G: sheriff, H: mafia, I: mafia, J: don}
steps:
  - until: day 1
  - expect: {speaks: {A: [public], B: []}}
  - close
  - expect: {speaks: {A: [], B: [public]}}
---
name: Each day the next living seat opens, after the victim's last minute
ruleset: sport
seats: {A: citizen, B: citizen, C: citizen, D: citizen, E: citizen, F: citizen, G: sheriff, H: mafia, I: mafia, J: don}
steps:
  - until: day 2
  - expect: {speaks: {B: [public], A: []}}
  - until: night 2
  - [H, kill, C]
  - [I, kill, C]
  - [J, kill, C]
  - until: day 3
  - expect: {step: last-words, speaks: {C: [public], D: []}}
  - close
  - expect: {speaks: {D: [public]}}
---
name: The round goes on past the last seat
ruleset: sport
seats: {A: citizen, B: citizen, C: citizen, D: citizen, E: citizen, F: citizen, G: sheriff, H: mafia, I: mafia, J: don}
steps:
  - until: day 2
  - [J, nominate, C]
  - [A, nominate, D]
  - close
  - expect: {step: poll-vote}
