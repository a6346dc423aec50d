options:
  sheriff: {default: true}
  witch_self_heal: {default: first-night, choices: [first-night, never, always]}
  witch_seconds: {default: 20, timer: true}
  turn_seconds: {default: 60, timer: true}
  vote_seconds: {default: 30, timer: true}
  last_words_seconds: {default: 45, timer: true}

sides:
  good: {icon: house}
  wolves: {icon: paw-print, hostile: true}

categories:
  Villager: {}
  God: {}
  Werewolf: {}

conditions:
  rival: hostile-side and not side:wolves # A side that a setup adds.

groups:
  wolves:
    members: Werewolf
    knows: roles
    chat: [night]
    abilities:
      - name: kill
        team: wolves
        inputs: [{seats: anyone}]
        effects: [{do: attack, kind: bite}]

waking: [guard, group:wolves, witch, seer]
begins: night 1

phases:
  night:
    - {step: moment, name: dusk}
    - actions
    - step: actions
      name: witch
      title: witch
      window: witch
      fixed_time: true
      seconds: $witch_seconds
    - resolve
  day:
    - step: steps
      name: election
      if: sheriff and number = 1
      steps:
        - {step: candidacy, name: candidates, window: day}
        - step: speeches
          name: campaign
          speakers: chosen:candidates
          opener: lot
          step_down: withdrawn
          window: day
        - step: poll
          name: sheriff
          intent: help
          voters: not chosen:candidates
          candidates: chosen:candidates and not chosen:withdrawn
          unopposed: true
          ballots: sealed
          tie: [{by: runoff, before: [{step: speeches, speakers: chosen:tied, window: day}]}]
        - step: apply
          name: badge
          to: chosen:sheriff
          effects: [{do: grant, trait: {is: office, name: sheriff, weight: 1.5}}]
    - dawn
    - {step: speeches, opener: rotate, led_by: mark:sheriff, window: day}
    - step: poll
      name: vote
      main: true
      seconds: $vote_seconds
      candidates: not mark:unmasked
      ballots: sealed
      tie:
        - by: runoff
          voters: not chosen:tied
          before: [{step: speeches, speakers: chosen:tied, window: day}]
    - eliminate

death:
  last_words: (number = 1 or died:vote or died:shot) and not died:explosion
  last_words_seconds: $last_words_seconds
  pause: not died:explosion
  wins_first: true

wins:
  - if: (count(Villager) = 0 or count(God) = 0) and count(rival) = 0
    sides: [wolves]
  - if: count(hostile-side) = 0
    sides: [good]
  - if: quiet >= 12
