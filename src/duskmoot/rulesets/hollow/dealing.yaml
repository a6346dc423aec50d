min_players: 6
max_players: 24
standard: standard
default: villager
