name: The Oracle is shown a plain Villager other than themself
ruleset: witchhunt
seats: {O: oracle, P: priest, S: [fanatic, spy], A: [fanatic, lover], B: [fanatic, lover], V: fanatic, W: [fanatic, witch]}
steps:
  - expect: {told: {O: [V is a plain Villager]}, not_told: {V: [vision]}}
