min_players: 6
max_players: 14
standard: standard
listing: {rank: 4}
suits:
  venues: [phones, narrated, online]
  minutes: {10: 21}
default: citizen
