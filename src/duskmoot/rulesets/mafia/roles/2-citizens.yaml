citizen:
  side: citizens
  categories: [Plain]

doctor:
  side: citizens
  icon: stethoscope
  unique: true
  house: true
  abilities:
    - name: save
      aliases: [protect, shield, heal]
      tags: [narrows]
      inputs: [{seats: anyone, count: $doctor_targets, fewest: 1, self_uses: $doctor_self_saves}]
      effects: [{do: protect, against: [mafia-shot, final-shot, attack]}]

detective:
  side: citizens
  icon: search
  categories: [Inquirer]
  unique: true
  house: true
  abilities:
    - name: inquire
      aliases: [ask, check, investigate]
      effects: [{do: check, asks: side:mafia, quality: mafia}]

sniper:
  side: citizens
  icon: crosshair
  categories: [Marksman]
  unique: true
  house: true
  abilities:
    - name: snipe
      aliases: [shoot, aim]
      tags: [overseen]
      uses: $sniper_bullets
      effects:
        - {do: attack, kind: snipe, if: not side:citizens}
        - {do: attack, kind: wrong-shot, unstoppable: true, if: side:citizens, to: self}

commander:
  side: citizens
  icon: medal
  unique: true
  house: true
  needs: Marksman
  passives: [mafia-oversight]

interrogator:
  side: citizens
  icon: lamp-desk
  unique: true
  house: true
  abilities:
    - name: interrogate
      aliases: [interrogation]
      uses: 1
      inputs: [{seats: not self, count: 2}]
      effects: [mafia-accuse]

cowboy:
  side: citizens
  icon: lasso
  unique: true
  house: true
  abilities:
    - name: showdown
      aliases: [take, take-along]
      when: day
      uses: 1
      public: true
      reveals: true
      effects:
        - {do: attack, kind: showdown, unstoppable: true, to: self}
        - {do: mafia-take-along, kind: showdown}

bodyguard:
  side: citizens
  icon: shield
  categories: [Sapper]
  unique: true
  house: true
  needs: role:bomber or role:zodiac
  passives:
    - is: shield
      name: ambush
      against: [zodiac]
      then: [{do: attack, kind: ambush, unstoppable: true}]
  abilities:
    - name: guess
      aliases: [defuse]
      when: bomb
      reveals: true
      repeatable: true
      inputs: [{name: code, numbers: $bomb_codes}]
      effects: [mafia-defuse]

fedayi:
  side: citizens
  icon: heart-handshake
  unique: true
  house: true
  needs: role:terrorist or role:cowboy
  abilities:
    - name: step-in
      aliases: [stand-in, swap, sacrifice]
      when: stand-in
      requires: not threatened
      uses: 1
      public: true
      reveals: true
      inputs: []
      effects: [mafia-stand-in]

mayor:
  side: citizens
  icon: landmark
  unique: true
  house: true
  abilities:
    - name: veto
      aliases: [call-off]
      when: [defense, verdict]
      requires: stoppable
      uses: 1
      public: true
      reveals: true
      inputs: []
      effects: [mafia-call-off]

judge:
  side: citizens
  icon: gavel
  unique: true
  house: true
  abilities:
    - name: annul
      aliases: [veto]
      when: verdict
      timing: collected
      requires: stoppable
      uses: 1
      inputs: []
      effects: [mafia-call-off]

psychologist:
  side: citizens
  icon: brain
  unique: true
  house: true
  abilities:
    - name: silence
      aliases: [mute]
      uses: 2
      effects:
        - do: delay
          rank: 1
          then:
            - {do: grant, lasts: 1, trait: {is: muted, seen_by: all}}
            - {do: notify, notice: silenced, tell: all}

gunslinger:
  side: citizens
  icon: target
  unique: true
  house: true
  abilities:
    - name: give-gun
      aliases: [give, arm]
      uses: 3
      inputs: [{seats: not self}, {name: gun, words: [real, blank], stock: {real: 1, blank: 2}}]
      effects:
        - do: grant
          if: alive
          after: 1
          lasts: 1
          trait:
            is: wields
            name: gun
            charges: 1
            seen_by: holder
            ability:
              name: fire
              aliases: [shoot]
              when: day
              public: true
              effects:
                - {do: attack, kind: gun, unstoppable: true, if: actor(mark:loaded)}
                - {do: notify, notice: blank, tell: all, if: not actor(mark:loaded)}
        - {do: grant, with: real, if: alive, after: 1, lasts: 1, trait: {is: label, name: loaded}}
        - {do: delay, rank: 3, then: [{do: notify, notice: gun}]}

researcher:
  side: citizens
  icon: link
  unique: true
  house: true
  abilities:
    - name: tie
      aliases: [link]
      effects:
        - do: link
          name: tie
          lasts: 2
          then: [{do: attack, kind: tie, unstoppable: true, if: side:mafia and reads-as-mafia}]

freemason:
  side: citizens
  icon: drafting-compass
  categories: [Mason]
  unique: true
  house: true
  abilities:
    - name: invite
      inputs: [{seats: not group:lodge}]
      effects:
        - {do: invite, group: lodge, if: side:citizens}
        - {do: attack, kind: lodge, unstoppable: true, if: not side:citizens, to: group:lodge}

joker:
  side: citizens
  icon: laugh
  unique: true
  house: true
  wins_if: mark:last-laugh
  abilities:
    - name: last-laugh
      when: death
      requires: died:vote
      inputs: []
      effects: [{do: grant, trait: {is: label, name: last-laugh}}]
