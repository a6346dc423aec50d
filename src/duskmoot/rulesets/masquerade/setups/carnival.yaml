name: Carnival
description: Anybody aboard may be anything, so no claim can be ruled out.
ruleset: masquerade
weight: 1
min_players: 6
max_players: 35
default: "#AllCrew"
roles:
  6: ["#Traitors(2)", "#Oracles"]
  11: ["#AllParasites"]
  13: ["#Traitors", "#Guards"]
  16: ["#SemiTraitor"]
  19: ["#Traitors", "#Oracles"]
  20: ["-#Traitors", "#AllTraitors"]
  22: ["#AllParasites"]
  25: ["#Traitors"]
  29: ["#SemiTraitor"]
  31: ["#Traitors"]
