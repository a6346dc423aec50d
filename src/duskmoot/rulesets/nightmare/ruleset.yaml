options:
  deadly:
    if: role:vampire
    default: recruiter
    choices: [recruiter, target]
    synonyms: {recruiter dies: recruiter, target dies: target}
  moonlight_covers_deadly: {default: false, if: role:vampire}
  poison_delay:
    if: role:witch
    default: next-night
    choices: [next-night, same-night]
    synonyms: {next: next-night, same: same-night}
  poison_uses_kill: {default: true, if: role:witch}
  reconcile_stops_unblockable: {default: true, if: role:fairy}
  guards_stop_conversion: {default: false, if: role:vampire}
  chort_target: {default: chosen, choices: [chosen, lot], synonyms: {by lot: lot}, if: role:chort}
  mage_self_heal: {default: never, choices: [never, once], if: role:white-mage}
  joker_reuse: {default: true, synonyms: {once: false}, if: role:joker}
  tie: {default: nobody, choices: [nobody, lot]}
  reveal_on_death: {default: nothing, choices: [nothing, role]}
  secret_roles: {default: false}
  clue_chance: {default: 100, choices: [100, 50, 0], synonyms: {100%: 100, 50%: 50, 0%: 0}}
  newspaper: {default: automatic, choices: [automatic, reviewed]}
  end_day_early: {default: false}
  night_seconds: {default: 90, timer: true}
  introduction_seconds: {default: 90, timer: true}
  review_seconds: {default: 180, timer: true, if: newspaper:reviewed}

sides:
  townsfolk: {icon: castle}
  forest-fiends: {icon: trees}
  ghouls:
    icon: skull
    hostile: true
    attributes: {nature: non-human, faith: heretic, recruitment: "no"}
  warlocks: {icon: wand-sparkles, hostile: true}
  maniac: {icon: flame, hostile: true}
  jesters: {icon: drama, hostile: true}

attributes:
  nature: [human, non-human]
  faith: [believer, heretic]
  recruitment: ["yes", "no", deadly]

categories:
  Plain: {}
  Retinue: {}
  Church: {}
  Secret: {} # listed in the cast as Plain
  Turned: {} # as a secondary role, it brings its side

groups:
  retinue: {members: Retinue and side:townsfolk, knows: roles}
  church: {members: Church and side:townsfolk, knows: roles}
  ghouls: {members: side:ghouls, knows: roles}
  warlocks: {members: side:warlocks, knows: roles}
  jesters: {members: side:jesters, knows: roles}

# Failure rolls come before all of these, and reconciliation drops its victims after `redirect`.
stages: [block, redirect, protect, inspect, convert, attack, poison, fire, guard, revive, late]
contested: [block]

waking:
  [fairy, liberator, inquisitor, rusalka, chort, musketeer, leshy, holy-father, seer, analyst,
   vodyanoy, vampire, warlock, necromancer, witch, maniac, jester, joker, white-mage]

conditions:
  accuser: chosen:accusers

begins: day 0
phases:
  night:
    - {step: nightmare-dusk, name: loans}
    - {step: moment, name: dusk}
    - {step: nightmare-orders, name: actions}
    - {step: nightmare-unfold, name: resolve}
    - {step: deaths, quietly: true}
  day:
    - step: talk
      name: introductions
      if: number = 0
      title: nightmare-introductions
      window: []
      seconds: $introduction_seconds
    - step: steps
      name: usual-day
      if: number > 0
      steps:
        - {step: nightmare-publish, name: newspaper}
        - dawn
        - step: poll
          name: vote
          title: nightmare-trial
          window: day
          closes_at: deadline
          early: $end_day_early
          before_count: [{step: nightmare-weigh, name: weigh}]
          tie: [$tie]
        - eliminate
        - {step: last-acts, name: last-breath, title: nightmare-last-breath, window: execution}
        - check-win

death:
  shows: {role: reveal_on_death:role}

wins:
  - if: living = 0
  - if: count(not side:jesters) = 0
    sides: [jesters]

  - if: count(not side:maniac) = 0
    sides: [maniac]
  - if: count(not side:maniac and not side:jesters) = 0
    sides: [maniac, jesters]

  - if: count(group:church or hostile-side and not side:ghouls) = 0
      and count(side:ghouls and half-the-votes) > 0
    sides: [ghouls]
  - if: count(group:church or hostile-side and not side:ghouls and not side:jesters) = 0
      and count(side:ghouls and half-the-votes) > 0
    sides: [ghouls, jesters]

  - if: count(group:church or hostile-side and not side:warlocks) = 0
      and count(side:warlocks and half-the-votes) > 0
    sides: [warlocks]
  - if: count(group:church or hostile-side and not side:warlocks and not side:jesters) = 0
      and count(side:warlocks and half-the-votes) > 0
    sides: [warlocks, jesters]

  - if: count(not side:townsfolk and not side:forest-fiends) = 0
    sides: [townsfolk, forest-fiends]
  - if: calm >= 6 and count(poisoned) = 0
