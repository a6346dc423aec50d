name: Masquerade
description: "Wild children and amnesiacs: few players stay what they were."
ruleset: werewolf
weight: 5
min_players: 6
max_players: 24
sets:
  Watch: {pool: true, guardian-angel: 1, vigilante: 1}
roles:
  6: [augur, wolf, wild-child]
  7: ["#Watch"]
  8: [wild-child]
  9: [amnesiac]
  10: [seer/village-drunk, wolf]
  12: [werekitten]
  13: ["#Watch"]
  15: [sorcerer]
  16: [shaman/wolf-shaman]
  18: [detective, wolf, amnesiac]
  20: [fallen-angel]
  21: [crazed-shaman]
  24: [priest, vengeful-ghost, wild-child]
secondary:
  11: [gunner]
  20: [gunner]
