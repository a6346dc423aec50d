min_players: 6
max_players: 35
standard: default
default: villager
secret_cast: true
sets:
  Guns: {pool: true, gunner: 4, sharpshooter: 1}
