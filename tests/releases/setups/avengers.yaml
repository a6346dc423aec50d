name: Avengers
ruleset: werewolf
max_players: 12
default: avenger
roles:
  6: [wolf, sniper]
define:
  roles:
    avenger:
      categories: [Village]
      abilities: [{name: avenge, when: death, effects: [attack]}]
    sniper:
      categories: [Village]
      abilities: [{name: snipe, effects: [{do: werewolf-defer, until: guilt, then: [attack]}]}]
