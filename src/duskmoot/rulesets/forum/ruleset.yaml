options:
  deadline: {default: nobody, choices: [nobody, plurality]}
  daytalk: {default: true}
  night_kill: {default: true}
  multitasking: {default: true, if: night_kill}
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
  neighbors:
    members: role:neighbor

modifiers:
  backup: {requires: total(dead and same-role) > 0}
  novice: {requires: number > 1}
  odd-night: {family: nights, requires: odd}
  even-night: {family: nights, requires: even}
  non-consecutive: {consecutive: false}
  macho: {passives: [unguarded]}
  weak: {needs: visit, passives: [{is: frail, of: not side:town}]}
  loyal: {family: loyalty, works_on: ally}
  disloyal: {family: loyalty, works_on: not ally}
  ascetic: {passives: [{is: out-of-reach, but: [kill]}]}
  ninja: {needs: kill, passives: [{is: unseen, kinds: [kill]}]}
  strongman: {needs: kill, passives: [overpowering]}
  1-shot: {family: shots, uses: 1}
  2-shot: {family: shots, uses: 2}
  3-shot: {family: shots, uses: 3}
  bulletproof: {passives: [{is: shield, during: night, rank: 2}]}
  mafia: {side: mafia, fits: not Sided}
  town: {side: town, fits: not Sided}

# Blocks, swaps and redirections keep to this order only in a loop.
stages: [commute, bus, block, jail, redirect, protect, convert, late, attack, revive, inspect]
no_result: true

waking:
  - group:mafia
  - group:masons
  - group:neighbors
  - commuter
  - bus-driver
  - roleblocker
  - jailkeeper
  - redirector
  - jack-of-all-trades
  - doctor
  - bodyguard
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
