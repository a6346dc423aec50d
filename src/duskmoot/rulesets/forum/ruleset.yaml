options:
  deadline: {default: nobody, choices: [nobody, plurality]}
  daytalk: {default: true}
  night_kill: {default: true}
  multitasking: {default: true, if: night_kill}
  mason_pairs: {default: false, if: role:mason}
  twilight_seconds: {default: 30, timer: true}

sides:
  town: {icon: house}
  mafia: {icon: venetian-mask, hostile: true}
  serial-killer: {icon: skull, hostile: true}

categories:
  Vanilla: {}
  Armed: {}
  Sided: {} # What it is depends on its side, so no modifier gives it another.

conditions:
  rival: hostile-side and not side:mafia

groups:
  mafia:
    members: side:mafia
    knows: roles
    chat_if: night or daytalk
    shares_choices: true
    carried: true
    multitasking: $multitasking
    waits_for: decision
    abilities:
      - name: kill
        team: mafia
        requires: night_kill
        inputs: [{seats: not group:mafia}]
        effects: [attack]
  masons:
    members: role:mason
    knows: sides
    pairs: $mason_pairs
  neighbors:
    members: role:neighbor
  neighborhood: {}

modifiers:
  mafia: {side: mafia, fits: not Sided}
  town: {side: town, fits: not Sided}

# Blocks, swaps and redirections keep to this order only in a loop.
stages: [commute, bus, block, jail, redirect, protect, convert, late, attack, revive, inspect]
no_result: true
silent_diversion: true

waking:
  - group:mafia
  - commuter
  - bus-driver
  - roleblocker
  - jailkeeper
  - redirector
  - jack-of-all-trades
  - doctor
  - bodyguard
  - neighborizer
  - friendly-neighbor
  - vigilante
  - serial-killer
begins: day 1

phases:
  day:
    - dawn
    - step: poll
      name: vote
      window: day
      closes_at: majority
      nobody_stands: true
      settles_for_most: deadline:plurality
      tie: [first]
    - step: eliminate
      before:
        - {step: speeches, title: twilight, speakers: chosen:vote, seconds: $twilight_seconds}
  night:
    - check-win
    - {step: moment, name: dusk}
    - actions
    - {step: resolve, order: natural}
    - {step: deaths, quietly: true}

death:
  shows: [role, side]

wins:
  - if: living = 0
  - if: count(side:serial-killer) > 0 and living <= 2
    sides: [serial-killer]
  - if: count(hostile-side) = 0
    sides: [town]
  - if: 2 * count(side:mafia) >= living and count(rival) = 0
    sides: [mafia]
  - if: quiet >= 6
