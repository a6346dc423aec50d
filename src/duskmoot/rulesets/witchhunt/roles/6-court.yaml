queen:
  side: village
  categories: [Court]
  icon: gem
  unique: true
  house: true
  passives: [{is: label, name: court-seat, on_card: true}]
  abilities:
    - name: appraise
      when: court
      inputs: []
      effects: [{do: parity, asks: group:court and side:witches, quality: court-witch}]

duke:
  side: village
  categories: [Court]
  icon: castle
  unique: true
  house: true
  passives: [{is: label, name: court-seat, on_card: true}]
  abilities:
    - {name: recognize, when: court, inputs: [], effects: [{do: survey, asks: role:king}]}

pauper:
  side: village
  categories: [Court]
  icon: soup
  unique: true
  house: true
  passives:
    - is: shield
      name: pardon
      against: [court]
      during: not group:court
      rank: -10
      then: [{do: invite, group: court, to: self}]
