name: A set-up puts clues in the paper, but gets no story
ruleset: nightmare
start: night 1
seats: {A: jester, B: joker}
extras: {townsman: 4}
steps:
  - [A, use, C]
  - until: day 1
  - expect:
      told: {A: ["B’s role: Joker"], C: [Not a shutter creaked, Clues]}
      not_told: {C: [found nothing, planted by]}
