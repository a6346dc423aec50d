min_players: 5
max_players: 18
standard: standard
default: villager
