name: Outbreak, tuned
description: Fewer Parasites at 6 to 12 players.
ruleset: masquerade
weight: null
min_players: 6
max_players: 35
default: "#Passengers"
sets:
  Brood: {pool: true, burstworm: 3, hemophage: 2, leapleech: 3, barnacle: 2}
guidelines: {Traitors: off}
roles:
  6: ["#Brood", inspector, mercenary, "#Traitors"]
  8: ["#Firmsafes"]
  10: ["#Brood", "#Gunners", "-#Traitors"]
  11: ["#Guards", "#Traitors", "-#Brood"]
  12: ["#Traitors", "#Guards"]
  13: ["#Brood(2)", "-#Traitors", "-#Guards"]
  14: ["#Brood", insider]
  16: ["#Traitors", "#Softsafes"]
  18: ["#Brood", "#Oracles"]
  21: ["#Gunners", "#Mischief"]
  23: ["#Brood", "#Guards"]
  25: ["#Traitors", "#Oracles"]
  28: ["#Brood", "#Softsafes"]
  32: ["#Brood", "#Gunners"]
