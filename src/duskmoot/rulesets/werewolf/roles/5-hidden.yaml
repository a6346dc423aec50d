amnesiac:
  categories: [Hidden, Team Switcher]
  icon: brain
  abilities:
    - name: forget
      when: start
      blockable: false
      inputs: []
      effects:
        - do: werewolf-forget
          night: 3
          among: not (Win Stealer or role:villager or role:cultist or role:thrall or role:amnesiac)
          checks: [id, investigate]

time-lord:
  categories: [Hidden]
  icon: timer
  abilities:
    - name: hurry
      when: death
      blockable: false
      inputs: []
      effects: [{do: werewolf-hurry, day: 60, night: 30}]

vengeful-ghost:
  categories: [Hidden]
  icon: ghost
  passives: [{is: werewolf-under-fire, bullets: kill}]
  abilities:
    - {name: rise, when: death, blockable: false, inputs: [], effects: [werewolf-rise]}
    - name: kill
      aliases: [attack, haunt]
      user: dead
      requires: haunting
      optional: false
      on_timeout: lot
      inputs: [{seats: hunted}]
      effects: [{do: attack, kind: haunting}]
