citizen:
  side: red
  abilities:
    # It may be made as the night ends, or else in the last minute on the morning after.
    - &best-move
      name: best-move
      when: [best-move, last-words]
      requires: attacked or speaking and number = 2 and died:shot and total(dead) < 3
      user: any
      timing: immediate
      uses: 1
      public: true
      intent: harm
      inputs: [{seats: not self, among: all, count: 3}]
      effects: [{do: grant, trait: {is: label, name: named}}]

sheriff:
  side: red
  icon: star
  unique: true
  abilities:
    - name: check
      effects: [{do: check, asks: side:black, quality: black}]
    - *best-move

mafia:
  side: black
  icon: venetian-mask
  abilities: [*best-move]

don:
  side: black
  icon: crown
  unique: true
  abilities:
    - name: check
      effects: [{do: check, asks: role:sheriff, quality: sheriff}]
    - *best-move
