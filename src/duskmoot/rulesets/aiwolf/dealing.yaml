min_players: 5
max_players: 18
standard: standard
listing: {rank: 9}
suits:
  venues: [online]
  minutes: {5: 16, 9: 39, 13: 79}
default: villager
