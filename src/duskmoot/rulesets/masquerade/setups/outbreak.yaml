name: Outbreak
description: Parasites want to be killed, and every vote may spread them. Traitors join at larger tables.
ruleset: masquerade
weight: 2
min_players: 6
max_players: 35
default: "#Passengers"
sets:
  Brood: {pool: true, burstworm: 3, hemophage: 2, leapleech: 3, barnacle: 2}
guidelines:
  Traitors: off
roles:
  6: ["#Brood(2)", inspector, mercenary]
  8: ["#Firmsafes"]
  10: ["#Brood", "#Gunners"]
  12: ["#Traitors", "#Guards"]
  14: ["#Brood", insider]
  16: ["#Traitors", "#Softsafes"]
  18: ["#Brood", "#Oracles"]
  21: ["#Gunners", "#Mischief"]
  23: ["#Brood", "#Guards"]
  25: ["#Traitors", "#Oracles"]
  28: ["#Brood", "#Softsafes"]
  32: ["#Brood", "#Gunners"]
