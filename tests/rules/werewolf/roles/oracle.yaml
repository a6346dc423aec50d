name: An oracle learns only whether a seer would see a wolf
ruleset: werewolf
seats: {A: wolf, B: oracle, C: oracle, D: monster, E: harlot}
extras: {villager: 3}
steps:
  - [B, see, D]
  - [C, see, E]
  - expect: {told: {B: ["D is a wolf"], C: ["E is not a wolf"]}, not_told: {C: ["harlot"]}}
