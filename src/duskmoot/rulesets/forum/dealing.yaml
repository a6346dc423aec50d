min_players: 5
max_players: 35
standard: normal
listing: {rank: 5}
suits:
  venues: [forum, online]
  minutes: {5: 12, 9: 30, 13: 45, 21: 75}
default: townie
