dr-watson:
  side: citizens
  icon: briefcase-medical
  unique: true
  house: true
  abilities:
    - name: save
      aliases: [protect, shield, heal]
      inputs: [{seats: anyone, self_uses: $doctor_self_saves}]
      effects: [{do: protect, against: [mafia-shot, final-shot, leon-shot, attack]}]

leon:
  side: citizens
  icon: glasses
  categories: [Marksman]
  unique: true
  house: true
  passives:
    - {is: shield, name: vest, against: [mafia-shot, final-shot, attack], charges: 1, rank: 1}
  abilities:
    - name: snipe
      aliases: [shoot, aim]
      tags: [overseen]
      uses: 2
      effects:
        - {do: attack, kind: leon-shot, if: not side:citizens}
        - {do: attack, kind: wrong-shot, unstoppable: true, if: side:citizens, to: self}

citizen-kane:
  side: citizens
  icon: newspaper
  unique: true
  abilities:
    - name: mark
      aliases: [expose]
      uses: 1
      effects:
        - do: delay
          if: side:mafia and alive and actor(alive)
          rank: 3
          then: [{do: reveal, shows: side}]
        - do: delay
          if: side:mafia and alive and actor(alive)
          to: self
          until: night
          then: [{do: attack, kind: exposure, unstoppable: true}]
        - {do: mafia-refund, if: dead or actor(dead)}

constantine:
  side: citizens
  icon: sunrise
  unique: true
  house: true
  abilities:
    - name: bring-back
      aliases: [revive, return]
      uses: 1
      inputs: [{among: dead, seats: not (unmasked or died:removal or mark:beyond-return)}]
      effects: [{do: delay, posthumous: true, rank: -1, then: [revive]}]

professional:
  like: sniper
  icon: focus

ocean:
  side: citizens
  icon: waves
  categories: [Convener]
  unique: true
  house: true
  abilities:
    - name: invite
      aliases: [wake, confer]
      uses: 2
      inputs: [{seats: not group:circle}]
      effects:
        - {do: invite, group: circle, if: side:citizens}
        - {do: attack, kind: bad-company, unstoppable: true, if: not side:citizens, to: self}

die-hard:
  side: citizens
  icon: heart-pulse
  unique: true
  house: true
  passives:
    - {is: shield, name: vest, against: [mafia-shot, final-shot, attack], charges: 1, rank: 1}
  abilities:
    - name: order-inquiry
      aliases: [status-inquiry]
      uses: 2
      inputs: []
      effects: [{do: delay, posthumous: true, rank: 4, then: [mafia-give-status]}]

invulnerable:
  side: citizens
  icon: shield-check
  unique: true
  passives: [{is: shield, name: armor, against: [mafia-shot, final-shot, attack], rank: -1}]

armored:
  side: citizens
  icon: shield-half
  categories: [Pliable]
  unique: true
  house: true
  passives:
    - {is: shield, name: armor, against: [mafia-shot, final-shot, attack], rank: -1}
    - is: shield
      name: second-chance
      against: [vote]
      then: [{do: reveal, to: self}, {do: convert, role: citizen, to: self}]

reporter:
  side: citizens
  icon: mic
  categories: [Press]
  unique: true
  needs: role:negotiator
  abilities:
    - name: report
      aliases: [ask, inquire]
      requires: mark:on-the-story
      effects: [{do: check, asks: mark:turned, quality: turned}]
    - name: scoop
      aliases: [report, ask, inquire]
      when: second-call
      timing: collected
      requires: mark:tipped-off
      effects: [{do: check, asks: mark:turned, quality: turned}]

guard:
  side: citizens
  icon: key-round
  unique: true
  needs: role:hostage-taker
  passives: [{is: label, name: guarded}]
  abilities:
    - name: guard
      aliases: [shield, protect]
      stage: guard
      tags: [narrows]
      inputs: [{seats: not self, count: 2, fewest: 1}]
      effects: [{do: grant, lasts: 1, trait: {is: label, name: guarded}}]

commando:
  side: citizens
  icon: swords
  unique: true
  house: true
  abilities:
    - name: shoot-back
      aliases: [shoot]
      when: second-call
      timing: collected
      requires: under-fire
      uses: 1
      effects:
        - {do: attack, kind: riposte, if: not side:citizens}
        - {do: attack, kind: wrong-shot, unstoppable: true, if: side:citizens, to: self}
