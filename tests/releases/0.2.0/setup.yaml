version: 1
name: Friday night
ruleset: mafia
min_players: 6
max_players: 12
default: citizen
options: {tie: nobody}
sets:
  Power: {doctor: 2, sniper: 1}
roles:
  6: [godfather, mafia, '#Power']
  9: [-mafia, dr-lecter, charlatan/bomber, detective]
define:
  phases:
    day:
      change:
        first-vote: {ballots: sealed}
