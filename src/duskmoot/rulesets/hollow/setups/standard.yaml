name: Standard
description: Werewolves against a village with a Seer, a Witch, a Hunter and Cupid.
ruleset: hollow
min_players: 8
max_players: 18
roles:
  8: [werewolf(2), seer, witch, hunter, cupid]
  12: [werewolf]
  18: [werewolf]
