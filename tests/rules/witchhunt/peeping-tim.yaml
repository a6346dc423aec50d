name: Tim is shown a plain Villager with a Defense role
ruleset: witchhunt
seats: {T: peeping-tim, H: hunter, G: gambler, S: [fanatic, spy], W: [fanatic, witch]}
steps:
  - expect: {told: {T: [G is a plain Villager with a Defense role]}}
