name: Carnival, tuned
description: More Inspectors and Medics at 6 to 12 players.
ruleset: masquerade
weight: null
min_players: 6
max_players: 35
default: "#AllCrew"
roles:
  6: ["#Traitors(2)", "#Oracles", medic(2), inspector]
  7: [inspector]
  9: [-inspector]
  11: ["#AllParasites", inspector]
  13: ["#Traitors", "#Guards", -medic(2), -inspector(2)]
  16: ["#SemiTraitor"]
  19: ["#Traitors", "#Oracles"]
  20: ["-#Traitors", "#AllTraitors"]
  22: ["#AllParasites"]
  25: ["#Traitors"]
  29: ["#SemiTraitor"]
  31: ["#Traitors"]
