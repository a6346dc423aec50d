villager:
  side: good
  categories: [Villager]

werewolf:
  side: wolves
  icon: paw-print
  categories: [Werewolf]
  house: true
  abilities:
    - name: explode
      when: day
      inputs: []
      public: true
      reveals: true
      blockable: false
      effects: [{do: attack, kind: explosion, unstoppable: true, to: self}, end-day]

seer:
  side: good
  icon: eye
  categories: [God]
  unique: true
  abilities:
    - name: see
      when: [night, witch]
      effects: [{do: check, asks: Werewolf, quality: werewolf}]

witch:
  side: good
  icon: flask-conical
  categories: [God]
  unique: true
  passives: [{is: told, window: witch, during: unspent:heal}]
  abilities:
    - name: heal
      when: witch
      stage: heal
      uses: 1
      slot: potion
      inputs:
        - seats: >-
            attacked and (not self or witch_self_heal:always
            or witch_self_heal:first-night and number = 1)
      effects:
        - {do: protect, against: [bite], if: not mark:shield}
        - {do: lift, marks: [shield], if: mark:shield}
    - name: poison
      when: witch
      stage: poison
      uses: 1
      slot: potion
      effects: [{do: attack, kind: poison}]

hunter:
  side: good
  icon: crosshair
  categories: [God]
  unique: true
  abilities:
    - name: shoot
      when: death
      requires: died:bite or died:vote
      public: true
      reveals: true
      effects: [{do: attack, kind: shot}]

guard:
  side: good
  icon: shield
  categories: [God]
  unique: true
  abilities:
    - name: guard
      inputs: [{seats: anyone, repeats: false}]
      effects: [{do: protect, against: [bite]}]

idiot:
  side: good
  icon: party-popper
  categories: [God]
  unique: true
  passives:
    - is: shield
      name: innocence
      against: [vote]
      charges: 1
      then:
        - {do: reveal, to: self}
        - {do: grant, to: self, trait: {is: voteless, name: unmasked, seen_by: all}}
