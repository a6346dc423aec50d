name: Random
description: Almost any role may be dealt, and chance decides how much is revealed.
ruleset: werewolf
weight: 0
min_players: 8
max_players: 24
options: {reveal: random, tally: random, totems: random, lovers_win: true}
eligible: {gunner: not Innocent, sharpshooter: not Innocent, assassin: anyone}
dealer: werewolf-random
