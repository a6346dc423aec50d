min_players: 12
max_players: 26
standard: standard
default: townsman
swaps:
  - {option: secret_roles, role: townsman, chance: 50, for: liberator/analyst/seer}
