name: The Rebel looks guilty
ruleset: masquerade
start: night 1
seats:
  A: rebel
  I: inspector
  B: crewmember
  C: crewmember
  D: crewmember
  E: crewmember
  T: recruit
steps:
  - fix: [open-cache, armour]
  - [I, use, A]
  - until: day 2
  - expect: {told: {I: A is not Crew}}
---
name: Forged papers clear the Rebel
ruleset: masquerade
start: night 1
seats:
  A: rebel
  I: inspector
  B: crewmember
  C: crewmember
  D: crewmember
  E: crewmember
  T: recruit
steps:
  - fix: [open-cache, forgery]
  - [I, use, A]
  - until: day 2
  - expect: {told: {I: A is Crew}}
