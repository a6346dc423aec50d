# These are usually dealt on top of a main role. Their categories count only when they are not.

assassin:
  categories: [Village]
  icon: target
  secondary: true
  eligible: >-
    role:cult-leader or role:cultist or role:demoniac or role:doctor or role:dullahan or role:hag
    or role:hunter or role:mad-scientist or role:matchmaker or role:minion or role:monster
    or role:mystic or role:sorcerer or role:thrall or role:time-lord or role:vengeful-ghost
    or role:vigilante or role:village-drunk or role:villager or role:warlock
  abilities:
    - name: target
      aliases: [mark]
      requires: not mark:marking and not mark:drunk
      optional: false
      on_timeout: lot
      effects:
        - &mark
          do: link
          name: marking
          seen_by: nobody
          then:
            - {do: notify, notice: parting-strike, tell: all, signed: true, if: actor(holds:assassin)}
            - {do: attack, kind: assassination, if: actor(holds:assassin)}
    - name: stagger
      when: dusk
      requires: not mark:marking and mark:drunk
      divertible: false
      effects: [*mark, {do: notify, notice: drunken-mark, tell: user}]

cursed-villager:
  categories: [Village, Cursed]
  icon: cloud-moon
  secondary: true
  eligible: not (Cursed or Wolf or Innocent or role:seer or role:oracle)
  passives:
    - {is: werewolf-unaware, believes: villager, unless: in wolfchat}
    - {is: werewolf-sign, name: cursed, known_to: sees curses}

gunner:
  categories: [Village, Killer, Safe]
  icon: crosshair
  secondary: true
  eligible: not (Wolfteam or Innocent or Team Switcher)
  passives:
    - {is: werewolf-turns-into, role: wolf-gunner}
    - is: werewolf-supply
      name: gun
      seen_by: holder
      per_thousand: 120
      single: one_bullet
      ability:
        name: shoot
        when: day
        public: true
        repeatable: true
        effects:
          - {do: werewolf-shoot, hit: $gunner_hit, lethal: $gunner_lethal, explodes: $gunner_explodes}
  abilities:
    - name: drop-gun
      when: death
      requires: mark:gun and (died:pack or died:den)
      blockable: false
      inputs: []
      effects: [{do: werewolf-drop-gun, fires: 25, loot: wolf-gunner}]

sharpshooter:
  like: gunner
  icon: locate-fixed
  passives:
    - is: werewolf-supply
      name: gun
      seen_by: holder
      per_thousand: 60
      single: one_bullet
      # Of two guns, this one is fired first.
      rank: -1
      ability:
        name: shoot
        when: day
        public: true
        repeatable: true
        effects: [{do: werewolf-shoot, hit: 100, lethal: 100}]

mayor:
  categories: [Village, Safe]
  icon: landmark
  secondary: true
  eligible: not (Innocent or Win Stealer)
  passives:
    - {is: werewolf-ward, name: office, against: [vote], rank: 1, news: mayor}
    - {is: werewolf-unaware, believes: villager, unless: not mark:office}
