min_players: 6
max_players: 24
standard: standard
listing: {rank: 2}
suits:
  venues: [phones, narrated, online, forum]
  minutes: {8: 15, 13: 33, 18: 49}
default: villager
