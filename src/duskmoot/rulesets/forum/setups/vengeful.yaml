name: Vengeful
description: Five players and no night kill. A Townie who is voted out on day 1 shoots back, and voting the Godfather out wins for the town.
ruleset: forum
min_players: 5
max_players: 5
options: {night_kill: false}
roles:
  5: [godfather, goon]
define:
  roles:
    townie:
      like: townie
      about: You have no night action. If you are voted out on day 1, you shoot one player.
      add:
        abilities:
          - name: avenge
            aliases: [shoot, kill]
            when: death
            requires: died:vote and number = 1
            public: true
            effects: [attack]
  wins:
    - if: total(role:godfather and died:vote) > 0
      sides: [town]
