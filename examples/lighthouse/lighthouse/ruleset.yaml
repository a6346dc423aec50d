options:
  tie: {default: lot, choices: [lot, nobody]}
  end_day_early: {default: false}

sides:
  keepers: {icon: lamp}
  wreckers: {icon: anchor, hostile: true}

groups:
  wreckers:
    members: side:wreckers
    abilities:
      - {name: kill, team: wreckers, inputs: [{seats: not ally}], effects: [attack]}

wins:
  - {if: count(side:wreckers) = 0, sides: [keepers]}
  - {if: 2 * count(side:wreckers) >= living, sides: [wreckers]}
