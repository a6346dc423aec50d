name: A sorcerer learns a Spy's role at once, and of others only that they are none
ruleset: werewolf
seats: {A: wolf, B: sorcerer, C: augur, D: harlot}
extras: {villager: 4}
steps:
  - [B, observe, C]
  - expect: {told: {B: ["C’s role: augur"]}}
  - refused: [B, observe, D]
  - until: night 2
  - [B, observe, D]
  - expect: {told: {B: ["D is not a Spy"]}, not_told: {B: ["harlot"]}}
