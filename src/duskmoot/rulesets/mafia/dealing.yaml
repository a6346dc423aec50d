min_players: 5
max_players: 35
standard: standard
default: citizen
legal:
  some-mafia: count(side:mafia) > 0
  mafia-minority: count(side:mafia) < count(not side:mafia)
