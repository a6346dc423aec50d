min_players: 6
max_players: 18
standard: nine
default: villager
