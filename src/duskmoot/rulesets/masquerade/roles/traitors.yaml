recruit:
  side: traitor
  icon: venetian-mask
  categories: [Operative, Plain]
  weight: 0

assassin:
  side: traitor
  icon: syringe
  categories: [Operative]
  abilities:
    - name: sedate
      uses: 1
      effects: [block]

infiltrator:
  side: traitor
  icon: hat-glasses
  categories: [Operative]
  passives: [{is: disguise, role: crewmember}]

marauder:
  side: traitor
  icon: axe
  categories: [Operative]
  abilities:
    - name: breach
      uses: 1
      stage: convert
      inputs: []
      effects: [{do: grant, to: group:traitors, lasts: 1, trait: {is: label, name: breaching}}]

subverter:
  side: traitor
  icon: cpu
  categories: [Operative, High Strength]
  weight: 0.75
  abilities:
    - name: subvert
      uses: 2
      requires: players >= 13 or not mark:chip-spent
      inputs: [{seats: not group:traitors}]
      effects:
        - {do: convert, role: recruit}
        - {do: grant, to: group:traitors, lasts: 1, trait: {is: label, name: subverting}}
        - {do: grant, to: self, trait: {is: label, name: chip-spent}}

demolitionist:
  side: traitor
  icon: bomb
  categories: [Operative, High Strength]
  weight: 0.3
  passives: [{is: remembers, each: vote, tie: accuser, lasts: 1}]
  abilities:
    - name: detonate
      when: death
      inputs: []
      blockable: false
      effects: [{do: pick-one, to: killer or tied:accuser, then: [{do: attack, kind: blast}]}]

sympathizer:
  side: traitor
  icon: handshake
  weight: 0
  needs: Operative
