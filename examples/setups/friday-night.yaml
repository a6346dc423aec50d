name: Friday night
ruleset: mafia
max_players: 12
options: {tie: nobody}
sets:
  Power: {doctor: 2, sniper: 1}
roles:
  6: [godfather, mafia, "#Power"]
  9: [charlatan/bomber, detective]
  12: [-mafia, dr-lecter, "-#Power", doctor, sniper, mafia/joker]
