vodyanoy:
  side: forest-fiends
  icon: waves
  house: true
  attributes: &untamed {nature: non-human, faith: heretic, recruitment: "no"}
  abilities:
    - name: dredging
      aliases: [check]
      inputs: [{seats: anyone, among: dead}]
      effects: [{do: identify, shows: [], attributes: [nature, faith]}]

leshy:
  side: forest-fiends
  icon: tree-pine
  house: true
  attributes: &tameable {nature: non-human, faith: heretic, recruitment: "yes"}
  abilities:
    - name: shelter
      aliases: [protect, protection, guard]
      effects:
        - do: protect
        - do: delay
          name: sacrifice
          until: guard
          provided: attacked
          then: [{do: attack, kind: on-guard, to: self, chance: 50}]

rusalka:
  side: forest-fiends
  icon: heart
  attributes: *untamed
  abilities:
    - name: love-charms
      aliases: [charm, charms]
      priority: 1
      effects: [block]

fairy:
  side: forest-fiends
  icon: sparkles
  house: true
  attributes: *tameable
  abilities:
    - name: reconciliation
      aliases: [reconcile]
      slot: night
      priority: 4
      inputs: [{seats: anyone, count: 3}]
      effects: [nightmare-reconcile]
    - name: queen-of-flies
      slot: night
      priority: 5
      uses: 1
      blockable: false
      tags: [shared-uses]
      inputs: []
      effects: [nightmare-reconcile]

chort:
  side: forest-fiends
  icon: shuffle
  house: true
  attributes: *untamed
  abilities:
    - name: pranks
      aliases: [prank]
      divertible: false
      tags: [remote]
      effects: [{do: nightmare-lure, landing: $chort_target}]
