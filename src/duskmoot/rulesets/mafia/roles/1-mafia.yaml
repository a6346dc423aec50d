godfather:
  side: mafia
  icon: crown
  categories: [Leader]
  unique: true
  house: true
  passives:
    - {is: disguise, role: citizen}
    - {is: shield, name: bulletproof, against: [snipe, leon-shot, riposte], rank: -1}

dr-lecter:
  side: mafia
  icon: syringe
  unique: true
  house: true
  needs: Marksman
  abilities:
    - name: save
      aliases: [protect, shield, heal]
      inputs: [{seats: group:mafia, self_uses: 1}]
      effects: [{do: protect, against: [snipe, leon-shot, final-shot]}]

mafia:
  side: mafia
  icon: venetian-mask
  categories: [Plain]

bomber:
  side: mafia
  icon: bomb
  unique: true
  house: true
  abilities:
    - name: bomb
      aliases: [plant]
      uses: 1
      inputs: [{seats: not self}, {name: code, numbers: $bomb_codes}]
      effects:
        - {do: mafia-plant-bomb, if: alive and not Sapper}
        - {do: delay, if: not Sapper, rank: 2, then: [{do: notify, notice: bomb, tell: all}]}
        - do: delay
          if: Sapper
          rank: 2
          then: [{do: notify, notice: bomb-defused, tell: all, anonymous: true}]

terrorist:
  side: mafia
  icon: flame
  unique: true
  house: true
  abilities:
    - name: take-along
      aliases: [take]
      when: death
      requires: day
      public: true
      reveals: true
      effects: [{do: mafia-take-along, kind: terror}]

charlatan:
  side: mafia
  icon: drama
  unique: true
  house: true
  needs: Inquirer
  abilities:
    - name: cover
      stage: protect
      inputs: [{seats: group:mafia}]
      effects:
        - {do: grant, lasts: 1, trait: {is: disguise, name: cover, side: citizens, checks: [inquire]}}
