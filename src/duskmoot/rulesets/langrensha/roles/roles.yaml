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
      timing: immediate
      uses: 1
      slot: potion
      inputs:
        - seats: >-
            attacked and (not self or witch_self_heal:always
            or witch_self_heal:first-night and number = 1)
      effects: [{do: protect, against: [bite], name: healed, during: not mark:guarded}]
    - name: poison
      when: witch
      timing: immediate # So it comes before the bite, and a Hunter who meets both has no shot.
      uses: 1
      slot: potion
      inputs: [{seats: anyone}]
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
      when: [night, witch]
      inputs: [{seats: anyone, repeats: false}]
      effects: [{do: protect, against: [bite], name: guarded, during: not mark:healed}]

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
        - {do: notify, to: self, notice: unmasked, tell: all}
