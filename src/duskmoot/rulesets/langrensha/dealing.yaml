min_players: 6
max_players: 18
standard: nine
listing: {rank: 3, first_for: [zh]}
suits:
  venues: [phones, narrated, online]
  minutes: {9: 26, 12: 49}
default: villager
