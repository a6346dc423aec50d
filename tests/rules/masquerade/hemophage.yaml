name: The Hemophage infects its killer
ruleset: masquerade
start: night 1
seats:
  A: hemophage
  I: inspector
  M: mercenary
  B: crewmember
  C: crewmember
  D: crewmember
  E: crewmember
  T: recruit
steps:
  - [I, use, A]
  - [M, use, A]
  - until: day 2
  - expect: {dead: [A], roles: {M: infected, I: inspector}}
---
name: Voted out, it infects its last visitor
ruleset: masquerade
start: night 1
seats:
  A: hemophage
  I: inspector
  B: crewmember
  C: crewmember
  D: crewmember
  E: crewmember
  T: recruit
steps:
  - [I, use, A]
  - until: day 2
  - execute: A
  - expect: {roles: {I: infected}, not_told: {B: Infected}}
