options:
  captain: {default: true}
  pack: {default: plurality, choices: [plurality, unanimous]}
  human_host: {default: false}
  witch_seconds: {default: 20, timer: true}
  vote_seconds: {default: 60, timer: true}

sides:
  village: {icon: house}
  wolves: {icon: paw-print, hostile: true}
  lovers: {icon: heart} # No role starts on it. It names the win of a mixed pair.

categories:
  Werewolf: {family: kind}
  Human: {family: kind}

conditions:
  mixed lover: group:lovers and total(group:lovers and Werewolf) = 1

groups:
  wolves:
    members: Werewolf
    knows: roles
    chat: [night]
    decides: $pack
    abilities:
      - name: kill
        team: wolves
        inputs: [{seats: not group:wolves}]
        effects: [{do: attack, kind: bite}]
  lovers:
    gathered_by: role:cupid
    chat: []

waking: [thief, cupid, group:lovers, seer, group:wolves, little-girl, witch]
begins: night 1

phases:
  night:
    - step: steps
      name: thief
      if: number = 1 and usable:thief
      steps:
        - {step: actions, title: thief, window: thief, fixed_time: true}
        - {step: resolve, name: swap} # For a Thief who had to take a card, and did not.
    - {step: moment, name: dusk}
    - actions
    - {step: resolve, name: peek, last: redirect}
    - step: actions
      name: witch
      title: witch
      window: witch
      fixed_time: true
      seconds: $witch_seconds
    - resolve
  day:
    - dawn
    - step: steps
      name: election
      if: captain and number = 1
      steps:
        - {step: poll, name: captain, intent: help, candidates: anyone, tie: [runoff, lot]}
        - step: apply
          name: badge
          to: chosen:captain
          effects: [{do: grant, trait: {is: office, name: captain, weight: 2}}]
    - step: poll
      name: vote
      window: day
      candidates: not self and not tied:love
      tie: [{by: casting-vote, of: mark:captain}, runoff]
    - eliminate

death:
  shows: [role]

wins:
  - if: living = 0
  - if: living = 2 and count(group:lovers) = 2 and count(Werewolf) = 1
    sides: [lovers]
    also: group:lovers
  - if: count(hostile-side) = 0
    sides: [village]
    but: mixed lover
  - if: count(not side:wolves) = 0
    sides: [wolves]
    but: mixed lover
  - if: quiet >= 12
