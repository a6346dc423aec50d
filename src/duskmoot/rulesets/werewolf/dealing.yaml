min_players: 6
max_players: 35
standard: default
listing: {rank: 7}
suits:
  venues: [online, forum]
  minutes: {6: 9, 13: 33, 20: 65}
default: villager
secret_cast: true
sets:
  Guns: {pool: true, gunner: 4, sharpshooter: 1}
