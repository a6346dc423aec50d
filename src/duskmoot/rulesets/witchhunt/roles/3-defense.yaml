gambler:
  side: village
  categories: [Defense]
  icon: dices
  unique: true
  house: true
  abilities:
    - name: gamble
      aliases: [choose, pick]
      when: day
      requires: number = 1
      uses: 1
      inputs: [{name: nights, words: [odd, even]}]
      effects:
        - {do: grant, with: odd, trait: {is: shield, name: odd-nights, during: night and odd}}
        - {do: grant, with: even, trait: {is: shield, name: even-nights, during: night and even}}

survivalist:
  side: village
  categories: [Defense]
  icon: tent
  unique: true
  abilities:
    - {name: prepare, when: start, inputs: [], effects: [{do: give-life, to: self}]}

fanatic:
  side: village
  categories: [Defense]
  icon: flame-kindling
  unique: true
  passives: [{is: label, name: zeal, on_card: true}]

martyr:
  side: village
  categories: [Defense]
  icon: heart-crack
  unique: true
  house: true
  abilities:
    - name: ward
      aliases: [guard, save]
      when: [day, night]
      timing: standing
      stage: last-defence
      blockable: false
      divertible: false
      effects:
        - {do: grant, trait: {is: shield, but: []}, lasts: 1}
        - {do: attack, kind: sacrifice, to: self}

recluse:
  side: village
  categories: [Defense]
  icon: door-closed
  unique: true
  house: true
  abilities:
    - name: hide
      requires: not mark:exposed
      inputs: []
      effects:
        - protect
        - {do: grant, trait: {is: label, name: exposed}, after: 2, lasts: 1}

benevolent-old-dame:
  side: village
  categories: [Defense]
  icon: gift
  unique: true
  house: true
  abilities:
    - name: bequeath
      aliases: [heir, give, leave, pick]
      when: [day, night]
      timing: standing
      stage: death
      effects: [give-life]

emissary:
  side: village
  categories: [Defense]
  icon: scroll
  unique: true
  passives:
    - {is: shield, name: safe-conduct, against: [vote], during: number <= 3}
    - {is: shield, name: safe-lodging, during: night and number <= 3}

nurse:
  side: village
  categories: [Defense]
  icon: syringe
  unique: true
  house: true
  abilities:
    - name: nurse
      aliases: [heal, name, give]
      when: day
      requires: not verdict
      uses: 1
      reveals: true
      inputs: [{name: role, roles: not Holy}]
      effects: [{do: name-role, then: [give-life]}]
