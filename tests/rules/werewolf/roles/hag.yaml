name: A hex silences for one day and night, but leaves the vote
ruleset: werewolf
seats: {A: wolf, B: hag, C: [detective, oracle]}
extras: {villager: 5}
steps:
  - [B, hex, C]
  - [C, see, A]
  - until: day 1
  - refused: [C, id, A]
  - [C, vote, D]
  - [C, withdraw]
  - until: night 2
  - refused: [C, see, A]
  - refused: [B, hex, C]
  - refused: [B, hex, A]
  - until: day 2
  - [C, id, A]
---
name: Silence leaves a mystic's sense and a turncoat's choice
ruleset: werewolf
seats: {A: wolf, B: hag, C: hag, D: mystic, E: turncoat}
extras: {villager: 5}
steps:
  - [B, hex, D]
  - [C, hex, E]
  - until: night 2
  - [E, side, wolves]
  - expect: {told: {D: ["Wolfteam: 3", "Night 2", "Wolfteam: 3"]}}
