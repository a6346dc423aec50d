name: A werekitten looks like a villager and is never hit
ruleset: werewolf
seats: {A: werekitten, B: seer, C: sharpshooter}
extras: {villager: 4}
steps:
  - [B, see, A]
  - [A, kill, D]
  - until: day 1
  - [C, shoot, A]
  - expect: {told: {B: ["A’s role: villager", "C misses"]}, dead: [D]}
