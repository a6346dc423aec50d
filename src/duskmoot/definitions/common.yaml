# What every ruleset has, unless its own ruleset.yaml says otherwise.

options:
  day_seconds: {default: 300, timer: true}
  night_seconds: {default: 60, timer: true}
  decision_seconds: {default: 20, timer: true}
  end_night_early: {default: true, if: not end_night_when_ready}
  end_night_when_ready: {default: false}

# A ruleset may add stages and reorder these, but it keeps them all: the shared parts name them.
stages: [block, redirect, protect, inspect, convert, attack, revive, late]
