options:
  tie: {default: lot, choices: [lot, nobody]}
  end_day_early: {default: false}
  sniper_bullets: {default: unlimited, choices: [unlimited, 1, 2]}
  doctor_self_saves: {default: 1, choices: [0, 1, 2]}
  night_kill: {default: true}

sides:
  citizens: {icon: users}
  mafia: {icon: venetian-mask, hostile: true}

categories:
  Plain: {}

groups:
  mafia:
    members: side:mafia
    knows: roles
    chat: [night]
    shares_choices: true
    abilities:
      - name: kill
        team: mafia
        requires: night_kill
        blockable: false
        inputs: [{seats: not ally}]
        effects: [{do: attack, kind: mafia-shot}]

waking: [group:mafia, dr-lecter, doctor, detective, sniper]

wins:
  - if: living = 0
  - if: count(side:mafia) = 0
    sides: [citizens]
  - if: 2 * count(side:mafia) >= living
    sides: [mafia]
  - if: quiet >= 6
