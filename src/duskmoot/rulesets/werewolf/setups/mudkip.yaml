name: Mudkip
description: "Starts by day, and every tied leader of a vote is out."
ruleset: werewolf
weight: 5
min_players: 6
max_players: 17
options: {first_phase: day, abstain: "off", totems: mudkip, plurality: true}
roles:
  6: [wolf, cult-leader, investigator, insomniac]
  7: [jester]
  8: [assassin]
  9: [-jester, doomsayer]
  10: [priest]
  11: [crazed-shaman]
  12: [vengeful-ghost]
  13: [wolf-shaman]
  14: [amnesiac]
  15: [succubus]
  16: [shaman]
  17: [dullahan]
