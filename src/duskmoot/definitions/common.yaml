# What every ruleset has, unless its own ruleset.yaml says otherwise.

options:
  day_seconds: {default: 300, timer: true}
  night_seconds: {default: 60, timer: true}
  decision_seconds: {default: 20, timer: true}
  end_night_early: {default: true, if: not end_night_when_ready}
  end_night_when_ready: {default: false}
  whispers: {default: "off", choices: ["off", announced, silent], synonyms: {"on": announced, "true": announced, "yes": announced}}
  wills: {default: false}
  post_cap: {default: 0, most: 10000}
  post_cap_lift_minutes: {default: 60, most: 86400, if: post_cap}
  anonymous: {default: false}
  lock_votes: {default: false}
  role_messages: {default: false}

# A ruleset may add stages and reorder these, but it keeps them all: the shared parts name them.
stages: [block, redirect, protect, inspect, convert, attack, revive, late]

# A role's name lists them in this order.
modifiers:
  backup: {requires: total(dead and same-role) > 0}
  novice: {requires: number > 1}
  odd-night: {family: nights, requires: odd}
  even-night: {family: nights, requires: even}
  non-consecutive: {consecutive: false}
  macho: {passives: [unguarded]}
  weak: {needs: visit, passives: [frail]}
  loyal: {family: loyalty, works_on: ally}
  disloyal: {family: loyalty, works_on: not ally}
  ascetic: {passives: [{is: out-of-reach, but: [kill]}]}
  1-shot: {family: shots, uses: 1}
  2-shot: {family: shots, uses: 2}
  3-shot: {family: shots, uses: 3}
  ninja: {needs: kill, passives: [{is: unseen, kinds: [kill]}]}
  strongman: {needs: kill, passives: [overpowering]}
  bulletproof: {passives: [{is: shield, during: night, rank: 2}]}
