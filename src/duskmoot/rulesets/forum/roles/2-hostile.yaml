goon:
  side: mafia
  icon: venetian-mask
  categories: [Vanilla, Sided]

godfather:
  side: mafia
  icon: crown
  categories: [Sided]
  passives: [{is: disguise, side: town, checks: [investigate]}]

serial-killer:
  side: serial-killer
  icon: skull
  categories: [Sided]
  house: true
  abilities:
    - {name: stab, aliases: [kill], effects: [attack]}
