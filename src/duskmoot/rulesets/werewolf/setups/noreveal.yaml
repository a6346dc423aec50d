name: No reveal
description: "The roles of the dead stay secret, and there is no tally."
ruleset: werewolf
weight: 1
min_players: 6
max_players: 21
options: {reveal: "off", tally: "off"}
roles:
  6: [wolf, seer]
  8: [wolf-mystic, mystic]
  10: [traitor, hunter]
  12: [wolf, guardian-angel]
  15: [werecrow, detective, clone]
  17: [amnesiac, lycan]
  19: [wolf]
secondary:
  6: [cursed-villager]
  17: [cursed-villager]
