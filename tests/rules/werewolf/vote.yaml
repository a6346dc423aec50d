name: A majority ends the day at once, and one may vote for oneself
ruleset: werewolf
start: day 1
seats: {A: wolf}
extras: {villager: 6}
steps:
  - votes: {B: [A, B, C]}
  - expect: {phase: day 1}
  - [D, vote, B]
  - expect: {dead: [B], phase: night 2}
---
name: A withdrawn vote no longer counts
ruleset: werewolf
start: day 1
seats: {A: wolf}
extras: {villager: 6}
steps:
  - votes: {B: [A, C, D]}
  - [D, withdraw]
  - [E, vote, B]
  - expect: {phase: day 1, dead: []}
---
name: At the deadline a single vote is enough
ruleset: werewolf
start: day 1
seats: {A: wolf}
extras: {villager: 6}
steps:
  - [A, vote, B]
  - close
  - expect: {dead: [B]}
---
name: A tie at the deadline puts nobody out, and does not use up the abstention
ruleset: werewolf
start: day 2
seats: {A: wolf}
extras: {villager: 5}
steps:
  - votes: {B: [A], C: [D]}
  - until: day 3
  - expect: {dead: []}
  - votes: {no-one: [A, B, C]}
  - expect: {phase: night 4}
---
name: Free abstaining works on day 1 and again after it
ruleset: werewolf
options: {abstain: free}
start: day 1
seats: {A: wolf}
extras: {villager: 5}
steps:
  - votes: {no-one: [A, B, C]}
  - expect: {phase: night 2}
  - until: day 2
  - votes: {no-one: [A, B, C]}
  - expect: {phase: night 3}
---
name: Abstaining can be turned off
ruleset: werewolf
options: {abstain: "off"}
start: day 2
seats: {A: wolf}
extras: {villager: 5}
steps:
  - refused: [A, vote, no-one]
---
name: Votes for and by a player who is shot are dropped, and the day goes on
ruleset: werewolf
start: day 1
seats: {A: wolf, B: [villager, sharpshooter]}
extras: {villager: 7}
steps:
  - votes: {C: [A, D, E, F], G: [C]}
  - [B, shoot, C]
  - expect: {phase: day 1}
  - close
  - expect: {dead: [C]}
---
name: A death can lower the majority to a count that somebody has
ruleset: werewolf
start: day 1
seats: {A: wolf, B: [villager, sharpshooter]}
extras: {villager: 6}
steps:
  - votes: {C: [A, D, E, F]}
  - [B, shoot, H]
  - expect: {deaths: [H, C], phase: night 2}
---
name: The wounded lose their vote and lower the majority, but can be voted out
ruleset: werewolf
start: day 1
seats: {A: wolf, B: [villager, gunner]}
extras: {villager: 6}
steps:
  - votes: {C: [C, D, E, F]}
  - fix: [hit, hit]
  - fix: [lethal, miss]
  - [B, shoot, C]
  - refused: [C, vote, A]
  - expect: {phase: day 1}
  - [G, vote, C]
  - expect: {dead: [C]}
---
name: With plurality, all tied leaders are out once everybody has voted
ruleset: werewolf
options: {plurality: true, first_phase: day}
seats: {A: wolf}
extras: {villager: 6}
steps:
  - votes: {B: [A, C, D], C: [B, E, F]}
  - expect: {phase: day 1}
  - [G, vote, A]
  - expect: {dead: [B, C], phase: night 1}
---
name: With plurality, a tie of everybody puts nobody out
ruleset: werewolf
options: {plurality: true, first_phase: day}
seats: {A: wolf}
extras: {villager: 3}
steps:
  - votes: {A: [A], B: [B], C: [C], D: [D]}
  - expect: {dead: [], phase: night 1}
---
name: A player's own immunity is spent before a totem's
ruleset: werewolf
seats: {A: [tough-wolf, mayor], B: shaman}
extras: {villager: 5}
steps:
  - fix: [totem, B, revealing]
  - fix: [totem, B, influence]
  - [B, give, A]
  - until: day 1
  - execute: A
  - expect: {told: {C: ["fights the whole village off"]}, not_told: {C: ["mayor", "totem flashes"]}}
  - [B, give, C]
  - until: day 2
  - execute: A
  - expect: {told: {C: ["mayor"]}, dead: []}
