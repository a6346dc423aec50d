maniac:
  side: maniac
  icon: flame
  house: true
  attributes: {nature: human, faith: believer, recruitment: "yes"}
  abilities:
    - name: arson
      slot: night
      chance: 75
      blockable: false
      effects: [{do: nightmare-engulf, kind: fire}]
    - name: cannibalism
      aliases: [kill]
      slot: night
      effects: [{do: attack, kind: cannibal}]
