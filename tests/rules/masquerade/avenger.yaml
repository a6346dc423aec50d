name: The Avenger shoots the ward's killer
ruleset: masquerade
start: night 1
seats: {A: avenger, B: crewmember, C: crewmember, D: crewmember, E: crewmember, T: recruit}
steps:
  - fix: [oath, B]
  - expect: {prompts: {A: []}, told: {A: Your ward is B}}
  - [T, kill, B]
  - until: night 2
  - [A, avenge, T]
  - until: day 3
  - expect: {deaths: [B, T]}
---
name: The shot is wasted on anybody else
ruleset: masquerade
start: night 1
seats: {A: avenger, B: crewmember, C: crewmember, D: crewmember, E: crewmember, T: recruit}
steps:
  - fix: [oath, B]
  - [T, kill, B]
  - until: night 2
  - [A, avenge, C]
  - until: night 3
  - expect: {deaths: [B], prompts: {A: []}}
---
name: A ward who is voted out is not avenged
ruleset: masquerade
seats: {A: avenger, B: crewmember, C: crewmember, D: crewmember, E: crewmember, T: recruit}
steps:
  - fix: [oath, B]
  - execute: B
  - until: night 1
  - expect: {prompts: {A: []}}
