name: A shot at Zodiac does nothing, and one at a citizen puts him out
ruleset: mafia
start: night 1
seats: {A: professional, B: zodiac, C: mafia}
extras: {citizen: 4}
steps:
  - [A, use, B]
  - until: night 2
  - expect: {dead: []}
  - [A, use, D]
  - until: day 3
  - expect: {dead: [A]}
