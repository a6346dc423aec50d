name: Traitors
description: A crew with a few specialists, and a cell of traitors that grows with the table.
ruleset: masquerade
weight: 6
min_players: 6
max_players: 35
default: "#Passengers"
roles:
  6: ["#Traitors(2)", inspector, "#Guards", "#Firmsafes"]
  8: ["#Softsafes"]
  9: [vandal]
  10: ["#Gunners"]
  12: [sleeper-agent]
  13: [infiltrator, "#Oracles", -sleeper-agent]
  15: [-vandal, "#Mischief(2)"]
  17: ["#SemiTraitor", "#Guards"]
  19: ["#Traitors", "#Softsafes"]
  21: ["-#Traitors", "#PowerTraitors", "#Oracles"]
  23: ["#Gunners"]
  25: [marauder, "#Guards"]
  28: ["#Mischief", "#Softsafes"]
  31: ["#Traitors", "#Oracles"]
  34: ["#Gunners"]
