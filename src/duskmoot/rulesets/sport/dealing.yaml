min_players: 6
max_players: 14
standard: standard
default: citizen
