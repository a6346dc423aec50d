name: Evil village
description: "Most players are cultists, and a few true villagers must find the wolves among them."
ruleset: werewolf
weight: 5
min_players: 6
max_players: 18
default: cultist
options: {cover: cultist, abstain: "off", victory: cultists}
roles:
  6: [wolf, hunter]
  8: [seer]
  10: [minion, guardian-angel]
  12: [shaman]
  15: [wolf, hunter]
