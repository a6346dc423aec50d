name: Maelstrom
description: The living get new roles at every dusk, and the last role held decides who wins.
ruleset: werewolf
weight: 0
min_players: 8
max_players: 24
options: {redeal: true, tally: "off"}
dealer:
  by: werewolf-maelstrom
  most: {assassin: 2, cursed-villager: 2, mayor: 1}
