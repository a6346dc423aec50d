zodiac:
  side: zodiac
  icon: moon-star
  unique: true
  house: true
  passives: [{is: shield, name: night-immunity, during: night, rank: -1}]
  abilities:
    - name: slay
      aliases: [kill, shoot]
      requires: even
      effects: [{do: attack, kind: zodiac}]

nostradamus:
  side: nostradamus
  icon: telescope
  unique: true
  house: true
  passives: [{is: shield, name: night-immunity, during: night, rank: -1}]
  abilities:
    - name: foretell
      aliases: [predict]
      when: [opening, night]
      timing: immediate
      uses: 1
      optional: false
      on_timeout: lot
      blockable: false
      inputs: [{seats: not self, count: 3}]
      effects: [{do: mafia-foretell, asks: side:mafia, quality: mafia}]
    - name: pick-side
      aliases: [side]
      when: [opening, night]
      requires: mark:free
      uses: 1
      optional: false
      on_timeout: lot
      blockable: false
      inputs: [{name: side, words: [citizens, mafia]}]
      effects:
        - {do: grant, with: citizens, trait: {is: label, name: with-citizens, seen_by: holder}}
        - {do: grant, with: mafia, trait: {is: label, name: with-mafia, seen_by: holder}}
        - {do: lift, marks: [free]}
    - name: join-mafia
      aliases: [side, pick-side]
      when: [opening, night]
      requires: mark:bound
      uses: 1
      optional: false
      on_timeout: lot
      blockable: false
      inputs: [{name: side, words: [mafia]}]
      effects:
        - {do: grant, trait: {is: label, name: with-mafia, seen_by: holder}}
        - {do: lift, marks: [bound]}

jack-sparrow:
  side: jack
  icon: ship
  unique: true
  house: true
  passives:
    - {is: shield, name: night-immunity, during: night, rank: -1}
    - {is: shield, name: slippery, against: [vote], then: [{do: reveal, to: self}]}
  abilities:
    - name: curse
      when: [opening, night]
      stage: protect
      optional: false
      on_timeout: lot
      inputs:
        - seats: not self and (not mark:once-cursed or count(not self and not mark:once-cursed) = 0)
      effects:
        - {do: lift, marks: [curse], to: anyone}
        - do: link
          name: curse
          dying: second
          then: [{do: attack, kind: curse, unstoppable: true}]
        - {do: lift, marks: [once-cursed], if: mark:once-cursed, to: anyone}
        - {do: grant, trait: {is: label, name: once-cursed}}
