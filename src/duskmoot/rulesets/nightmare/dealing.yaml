min_players: 12
max_players: 26
standard: standard
listing: {rank: 8}
suits:
  venues: [online, forum]
  minutes: {12: 23, 16: 36, 20: 45}
default: townsman
swaps:
  - {option: secret_roles, role: townsman, chance: 50, for: liberator/analyst/seer}
