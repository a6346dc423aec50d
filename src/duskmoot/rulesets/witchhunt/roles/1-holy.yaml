priest:
  side: village
  categories: [Holy]
  icon: church
  unique: true
  abilities:
    - name: check
      inputs: [{seats: anyone}]
      effects:
        - {do: check, asks: group:coven, quality: in-coven}
        - {do: give-life, if: mark:zeal}

acolyte:
  side: village
  categories: [Holy]
  icon: book-open
  unique: true
  abilities:
    - {name: recognize, when: start, inputs: [], effects: [{do: survey, asks: role:priest}]}

bishop:
  side: village
  categories: [Holy]
  icon: cross
  unique: true
  house: true
  abilities:
    - name: divine
      when: midnight
      requires: halftime
      inputs: []
      effects: [{do: find, asks: group:coven, quality: in-coven}]

cupid:
  side: village
  categories: [Holy]
  icon: heart
  unique: true
  house: true
  abilities:
    - name: shelter
      when: midnight
      inputs: []
      effects:
        - do: grant
          to: assignment:lover
          lasts: 1
          trait: {is: shield, but: [vote, sacrifice, grief]}

nun:
  side: village
  categories: [Holy]
  icon: hand-heart
  unique: true
  house: true
  abilities:
    - {name: give, aliases: [bless, gift], uses: 1, stage: gift, effects: [give-life]}

king:
  side: village
  categories: [Holy]
  icon: crown
  unique: true
  house: true
  passives: [{is: label, name: court-seat, on_card: true}]
  abilities:
    - name: muster
      when: dusk
      requires: number = 1
      inputs: []
      effects: [{do: find, asks: mark:court-seat, quality: seated}]
    - name: summon
      aliases: [pick, choose, add, invite]
      timing: immediate
      requires: number = 1
      optional: false
      on_timeout: lot
      blockable: false
      divertible: false
      tags: [as-many-as-are-left]
      inputs: [{seats: not mark:court-seat, count: 4}]
      effects: [{do: witchhunt-form-court, seated: mark:court-seat}]
