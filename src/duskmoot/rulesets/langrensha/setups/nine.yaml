name: Nine players
description: Three Werewolves against a Seer, a Witch, a Hunter and three Villagers.
ruleset: langrensha
min_players: 9
max_players: 9
options: {sheriff: false}
roles:
  9: [werewolf(3), seer, witch, hunter]
