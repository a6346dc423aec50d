name: Mafia Nights, tuned
description: Four mafia and no Die-hard at 10 to 13 players.
ruleset: mafia
weight: null
min_players: 10
max_players: 20
default: citizen
options: {introductions: night-first, status_inquiries: 0, last_move_deck: mafia-nights}
roles:
  10: [godfather, dr-lecter, mafia-joker, doctor, detective, professional, mayor, psychologist, mafia]
  14: [die-hard]
  15: [mafia]
  18: [mafia]
