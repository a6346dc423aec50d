name: The Inquisitor learns a category, whatever the side
ruleset: witchhunt
start: night 1
seats: {I: inquisitor, P: priest, W: [thief, witch]}
extras: {fanatic: 2}
steps:
  - [I, use, W]
  - until: night 2
  - [I, use, P]
  - until: day 3
  - expect: {told: {I: ["W’s role: Hybrid", "P’s role: Holy"]}, speaks: {I: [public]}}
