name: Plotters
ruleset: mafia
max_players: 12
default: citizen
roles:
  10: [godfather, terrorist, bomber, bodyguard, poisoner]
define:
  roles:
    poisoner:
      side: citizens
      abilities:
        - {name: poison, uses: 1, effects: [{do: mafia-delay, until: night, then: [attack]}]}
