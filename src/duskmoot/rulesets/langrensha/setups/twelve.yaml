name: Twelve players
description: Four Werewolves against a Seer, a Witch, a Hunter, an Idiot and four Villagers, with a Sheriff.
ruleset: langrensha
min_players: 12
max_players: 12
options: {witch_self_heal: never}
roles:
  12: [werewolf(4), seer, witch, hunter, idiot]
