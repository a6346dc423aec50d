name: Mafia Nights
description: A Mayor, a Psychologist, a Die-hard and a deck of last-move cards.
ruleset: mafia
min_players: 10
max_players: 20
default: citizen
options: {introductions: night-first, status_inquiries: 0, last_move_deck: mafia-nights}
roles:
  10: [godfather, dr-lecter, mafia-joker, doctor, detective, professional, mayor, psychologist, die-hard]
  12: [mafia]
  15: [mafia]
  18: [mafia]
