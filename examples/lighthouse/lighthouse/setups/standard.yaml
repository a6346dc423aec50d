name: Standard
description: A few keepers watch the coast by night.
ruleset: lighthouse
max_players: 12
default: keeper
sets:
  Watch: {provider: lighthouse-nocturnal, side: keepers}
roles:
  5: [wrecker, "#Watch"]
  8: [wrecker, "#Watch"]
