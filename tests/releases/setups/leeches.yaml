name: Leeches
ruleset: nightmare
max_players: 12
default: leech
roles:
  8: [vampire, witch]
define:
  roles:
    leech:
      side: townsfolk
      abilities:
        - name: bleed
          uses: 1
          chance: 30
          effects: [{do: nightmare-delay, name: poison, until: poison, nights: 1, at: target, then: [attack]}]
