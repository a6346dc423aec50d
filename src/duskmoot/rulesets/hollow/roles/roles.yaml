villager:
  side: village
  categories: [Human]

werewolf:
  side: wolves
  icon: paw-print
  categories: [Werewolf]
  house: true

seer:
  side: village
  icon: eye
  categories: [Human]
  unique: true
  abilities:
    - name: see
      when: [night, witch]
      effects: [identify]

witch:
  side: village
  icon: flask-conical
  categories: [Human]
  unique: true
  passives: [{is: told, window: witch}]
  abilities:
    - name: heal
      when: witch
      uses: 1
      inputs: [{seats: attacked}]
      effects: [{do: protect, against: [bite]}]
    - name: poison
      when: witch
      uses: 1
      effects: [{do: attack, kind: poison}]

hunter:
  side: village
  icon: crosshair
  categories: [Human]
  unique: true
  abilities:
    - name: shoot
      when: death
      public: true
      effects: [{do: attack, kind: shot}]

cupid:
  side: village
  icon: heart
  categories: [Human]
  unique: true
  abilities:
    - name: pair
      requires: number = 1
      uses: 1
      timing: immediate
      inputs: [{seats: anyone, count: 2}]
      effects:
        - do: link
          name: love
          dying: either
          at_once: true
          seen_by: holder
          then:
            - {do: notify, notice: grief, tell: all}
            - {do: attack, kind: grief, unstoppable: true}
        - {do: invite, group: lovers}

little-girl:
  side: village
  icon: scan-eye
  categories: [Human]
  unique: true
  house: true
  abilities:
    - name: peek
      requires: not human_host
      stage: redirect
      inputs: []
      effects:
        - {do: find, asks: Werewolf, quality: werewolf, most: 1, chance: 20}
        - {do: draw-attack, to: self, chance: 20}
    - name: caught
      requires: human_host
      inputs: []
      effects: [{do: draw-attack, to: self}]

thief:
  side: village
  icon: hand-coins
  categories: [Human]
  unique: true
  undealt: [villager, villager]
  abilities:
    - name: look
      when: start
      inputs: []
      effects: [show-undealt]
    - name: take
      when: thief
      timing: immediate
      requires: undealt:Human
      inputs: [{name: role, roles: anyone, among: undealt}]
      effects: [take-undealt]
    - name: must-take
      aliases: [take]
      when: thief
      timing: immediate
      requires: not undealt:Human
      optional: false
      on_timeout: lot
      inputs: [{name: role, roles: anyone, among: undealt}]
      effects: [take-undealt]
