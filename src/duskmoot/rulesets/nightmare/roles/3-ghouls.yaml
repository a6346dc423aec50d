vampire:
  side: ghouls
  icon: moon
  house: true
  attributes: &undead {nature: non-human, faith: heretic, recruitment: "no"}
  abilities:
    - name: conversion
      aliases: [convert, bite]
      # Only ghouls know who the ghouls are, so anybody else who wields this is offered everyone.
      inputs: [{seats: not self and not (side:ghouls and ally)}]
      effects:
        - do: recruit
          side: ghouls
          secondary: ghoul
          takes: recruitment:yes
          deadly: recruitment:deadly
          deadly_to: $deadly
          kind: threshold
          survivable: $moonlight_covers_deadly
          guarded: $guards_stop_conversion
  passives:
    - is: shield
      name: moonlight
      charges: 1
      rank: 1
      then: [{do: notify, notice: moonlight-spent, to: self}]

# Never dealt: a convert holds it on top of their own role.
ghoul:
  side: ghouls
  icon: skull
  house: true
  secondary: true
  weight: 0
  categories: [Turned]
  attributes: *undead
  passives:
    - {is: unreliable, name: eternal-curse, chance: 50}
