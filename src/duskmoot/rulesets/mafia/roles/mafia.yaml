godfather:
  side: mafia
  icon: crown
  unique: true
  passives:
    - {is: disguise, role: citizen}
    - {is: shield, against: [snipe]}

dr-lecter:
  side: mafia
  icon: syringe
  unique: true
  needs: role:sniper
  abilities:
    - name: save
      inputs: [{seats: ally, self_uses: 1}]
      effects: [{do: protect, against: [snipe]}]

mafia:
  side: mafia
  icon: venetian-mask
  categories: [Plain]
