thief:
  side: village
  categories: [Hybrid]
  icon: hand-coins
  unique: true
  house: true
  abilities:
    - name: steal
      aliases: [move]
      requires: halftime
      stage: theft
      inputs: [{name: from, seats: anyone}, {name: to, seats: anyone}]
      effects: [steal-life]

conspirator:
  side: village
  categories: [Hybrid]
  icon: ear
  unique: true
  abilities:
    - name: eavesdrop
      when: start
      inputs: []
      effects: [{do: list-roles, asks: assignment:spy, quality: spy}]
    - name: prepare
      when: dusk
      requires: halftime
      inputs: []
      effects: [{do: give-life, to: self}]

alchemist:
  side: village
  categories: [Hybrid]
  icon: flask-conical
  unique: true
  abilities:
    - name: attack
      aliases: [poison]
      slot: potion
      requires: halftime
      stage: alchemy
      inputs: [{seats: anyone}]
      effects: [attack]
    - name: give
      aliases: [gift, heal]
      slot: potion
      requires: halftime
      stage: gift
      inputs: [{seats: anyone}]
      effects: [give-life]
