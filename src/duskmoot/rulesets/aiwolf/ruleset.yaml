options:
  rounds: {default: 4, least: 1, most: 20}
  turn_seconds: {default: 20, timer: true}
  vote_seconds: {default: 30, timer: true}

sides:
  village: {icon: house}
  wolves: {icon: paw-print, hostile: true}

categories:
  Werewolf: {family: kind}
  Human: {family: kind}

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
        requires: number > 0
        inputs: [{seats: not group:wolves}]
        effects: [{do: attack, kind: bite}]

waking: [medium, seer, bodyguard, group:wolves]
begins: night 0

phases:
  night:
    - {step: moment, name: dusk}
    - actions
    - resolve
  day:
    - {step: dawn, if: number > 1}
    - {step: speeches, rounds: $rounds, shuffled: true, window: day}
    - step: poll
      name: vote
      main: true
      seconds: $vote_seconds
      candidates: anyone
      ballots: sealed
      tie: [{by: runoff, among: all}, lot]
    - eliminate

wins:
  - if: count(Werewolf or rival) = 0
    sides: [village]
  - if: count(Werewolf) >= count(Human) and count(rival) = 0
    sides: [wolves]
  - if: quiet >= 12
