min_players: 5
max_players: 35
standard: standard
listing: {rank: 1}
suits:
  venues: [phones, narrated, online]
  minutes: {5: 16, 12: 54, 20: 114}
default: citizen
legal:
  some-mafia: count(side:mafia) > 0
  mafia-minority: count(side:mafia) < count(not side:mafia)
