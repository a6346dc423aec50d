options:
  tie: {default: nobody, choices: [nobody, lot]}
  end_day_early: {default: false}
  first_phase: {default: day, choices: [day, night]}
  reveal: {default: role, choices: [role, side, none]}

sides:
  crew: {icon: users}
  traitor: {icon: venetian-mask, hostile: true}
  parasite: {icon: bug, hostile: true}

categories:
  Plain: {}
  Armed: {}
  Oracle: {}
  Operative: {}
  High Strength: {needs: [Operative]}

latecomers: true
contested: [block]

groups:
  traitors:
    members: Operative
    knows: roles
    chat: [night]
    shares_choices: true
    abilities:
      - name: kill
        team: traitors
        blockable: false
        inputs: [{seats: not group:traitors}]
        effects:
          - {do: attack, kind: murder, if: not actor(mark:breaching or mark:subverting)}
          - do: attack
            kind: murder
            unstoppable: true
            if: actor(mark:breaching and not mark:subverting)
      - name: last-signal
        when: death
        requires: count(Operative) = 0 and count(role:sleeper-agent) > 0
        inputs: []
        blockable: false
        effects: [{do: convert, role: recruit, to: role:sleeper-agent}]

waking: [pickpocket, group:traitors, assassin, marauder, subverter]

phases:
  night:
    - {step: moment, name: dusk}
    - actions
    - resolve
    - {step: deaths, quietly: true}
  day:
    - dawn
    - step: poll
      name: vote
      title: plurality-vote
      window: day
      closes_at: deadline
      early: $end_day_early
      tie: [$tie]
    - eliminate

death:
  shows: {role: reveal:role, side: not reveal:none}

wins:
  - if: living = 0
  - if: count(not side:crew) = 0
    sides: [crew]
  - if: 2 * count(side:parasite) > living
      and count(hostile-side and not side:parasite and not side:traitor) = 0
    sides: [parasite]
  - if: 2 * count(side:traitor) >= living
      and count(hostile-side and not side:parasite and not side:traitor) = 0
    sides: [traitor]
  - if: quiet >= 12
