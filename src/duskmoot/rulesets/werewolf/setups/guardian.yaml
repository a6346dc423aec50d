name: Guardian
description: "The wolves must get rid of the guards before they can win."
ruleset: werewolf
weight: 5
min_players: 7
max_players: 24
options: {abstain: free, totems: guardian, victory: guards}
roles:
  7: [werekitten, cultist, seer, guardian-angel]
  8: [wolf, village-drunk, -cultist]
  10: [werecrow, shaman]
  12: [alpha-wolf, guardian-angel]
  13: [jester]
  15: [wolf, bodyguard]
  17: [amnesiac, demoniac]
  19: [wolf-gunner, investigator]
  21: [amnesiac]
  22: [minion]
  23: [vigilante]
secondary:
  7: [cursed-villager(2)]
  12: [cursed-villager]
  13: [gunner]
