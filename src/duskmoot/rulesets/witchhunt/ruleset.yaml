options:
  day_seconds: {default: 900, timer: true}
  day_minimum_seconds: {default: 120, timer: true}
  night_seconds: {default: 300, timer: true}
  night_minimum_seconds: {default: 60, timer: true}

sides:
  village: {icon: house}
  witches: {icon: moon-star, hostile: true}

# The assignment decides a player's side. A role's own `side` is only the default.
assignments:
  villager: village
  holy: village
  lover: village
  spy: village
  witch: witches
  junior: witches

categories:
  Holy: {family: kind}
  Offense: {family: kind}
  Defense: {family: kind}
  Information: {family: kind}
  Hybrid: {family: kind}
  Court: {family: kind}

stages:
  - summons
  - block
  - redirect
  - protect
  - inspect
  - gift
  - theft
  - convert
  - coven
  - court
  - attack
  - vigilance
  - wizardry
  - alchemy
  - revive
  - late
  # Standing choices, which wait for their occasion and not for the end of the Night.
  - deadlock
  - last-defence

# Angels read the record, so an action's actor must not follow from who voted.
every_group: {decides: majority, waits_for: decision, anonymous: true}

groups:
  coven:
    members: assignment:witch or group:coven
    gathered_by: anyone
    sealed: true
    abilities:
      - name: kill
        team: coven
        stage: coven
        blockable: false
        inputs: [{seats: anyone}]
        effects: [attack]
  spies:
    members: assignment:spy and not group:coven
    gathered_by: anyone
  juniors:
    members: assignment:junior and not group:coven
    gathered_by: anyone
  lovers:
    members: assignment:lover
    abilities:
      - name: love
        when: start
        inputs: [{seats: assignment:lover and not self}]
        effects:
          - {do: link, name: grief, seen_by: nobody, then: [{do: attack, kind: grief}]}
  court:
    gathered_by: role:king
    abilities:
      - name: court
        aliases: [kill, attack, court-kill, court-attack]
        team: court
        stage: court
        blockable: false
        inputs: [{seats: anyone}]
        effects: [{do: attack, kind: court}]
  inquisition:
    members: >-
      group:inquisition or (role:henchman and count(role:inquisitor) > 0)
      or (role:inquisitor and count(role:henchman) > 0)
  sanctum:
    members: >-
      group:sanctum or (role:henchman and count(role:oracle) > 0)
      or (role:oracle and count(role:henchman) > 0)
  angels:
    members: not died:removal
    gathered_by: anyone
    dead: true
    backlog: true
    decides: all-tied
    abilities:
      - name: protect
        team: angels
        user: dead
        requires: not mark:fallen
        optional: false
        blockable: false
        divertible: false
        inputs: [{seats: not mark:blessed}]
        effects:
          - protect
          - {do: grant, trait: {is: label, name: blessed}}

waking:
  # Spies are called into the Coven before the Juniors, who must not see who came when.
  - group:spies
  - group:juniors
  - king
  - queen
  - duke
  - gravedigger
  - apprentice
  - undertaker
  - group:angels
  - group:coven
  - group:court
  - recluse
  - priest
  - bishop
  - inquisitor
  - henchman
  - nun
  - alchemist
  - thief
  - hunter
  - vigilante
  - wizard
  - judge
  - martyr
  - dirty-old-bastard
  - benevolent-old-dame

phases:
  night:
    - {step: witchhunt-gather, name: gather}
    # This is for public triggers. Mixed with private ones, which go off in seat order, their
    # place in a player's history would hint at whose they are.
    - {step: moment, name: nightfall}
    - {step: moment, name: dusk}
    - {step: actions, title: witchhunt-night, minimum: $night_minimum_seconds}
    - {step: witchhunt-note-failure, name: idle-coven}
    - {step: resolve, last: redirect}
    - {step: moment, name: midnight}
    - {step: resolve, name: resolve-rest, first: protect}
    - {step: deaths, quietly: true}
  day:
    - {step: dawn, news: [{step: witchhunt-announce-survivors, name: survivors}]}
    - {step: witchhunt-check-stalemate, name: stalemate}
    - step: witchhunt-poll
      name: vote
      title: witchhunt-day
      window: day
      minimum: $day_minimum_seconds
      closes_at: majority
    # A majority is carried out at once. This is for a verdict that a setup's own steps reach.
    - {step: eliminate, if: count(chosen:vote) > 0}
    - {step: witchhunt-break-deadlock, name: deadlock, if: total(chosen:vote) = 0}
    - &aftermath {step: steps, name: aftermath, steps: [deaths, check-win, witchhunt-ascend]}
    - {step: moment, name: sunset}
    - *aftermath

wins:
  - if: count(side:village) = 0 and count(hostile-side and not side:witches) = 0
    sides: [witches]
  - if: count(hostile-side) = 0
    sides: [village]
