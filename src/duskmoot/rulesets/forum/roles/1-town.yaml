townie:
  side: town
  categories: [Vanilla, Sided]

cop:
  side: town
  icon: search
  categories: [Armed]
  abilities:
    - name: investigate
      effects: [{do: check, asks: side:town, quality: town}]

rolecop:
  side: town
  icon: id-card
  categories: [Armed]
  house: true
  abilities:
    - name: rolecop
      aliases: [investigate]
      effects: [{do: identify-base, plain: Vanilla}]

gunsmith:
  side: town
  icon: wrench
  categories: [Armed]
  abilities:
    - name: frisk
      aliases: [investigate]
      effects: [{do: check, asks: Armed or (side:mafia and not role:doctor), quality: armed}]

neapolitan:
  side: town
  icon: ice-cream-cone
  abilities:
    - name: sample
      aliases: [investigate]
      effects: [{do: check, asks: role:townie, quality: townie}]

tracker:
  side: town
  icon: footprints
  abilities:
    - {name: track, stage: inspect, effects: [track]}

watcher:
  side: town
  icon: binoculars
  abilities:
    - {name: watch, stage: inspect, effects: [watch]}

follower:
  side: town
  icon: route
  abilities:
    - {name: follow, stage: inspect, effects: [{do: track, shows: kinds}]}

voyeur:
  side: town
  icon: eye
  abilities:
    - {name: observe, stage: inspect, effects: [{do: watch, shows: kinds}]}

motion-detector:
  side: town
  icon: radar
  abilities:
    - {name: detect, stage: inspect, effects: [sense-motion]}

# A kill meets the jail, then Doctors, then a vest, and a Bodyguard last.
doctor:
  side: town
  icon: stethoscope
  abilities:
    - name: protect
      effects: [{do: protect, charges: 1, rank: 1}]

bodyguard:
  side: town
  icon: shield
  house: true
  abilities:
    - name: guard
      aliases: [protect]
      effects:
        - do: protect
          charges: 1
          rank: 3
          then: [{do: attack, kind: sacrifice, to: self, unstoppable: true}]

jailkeeper:
  side: town
  icon: lock
  abilities:
    - {name: jail, stage: jail, effects: [block, protect]}

roleblocker:
  side: town
  icon: ban
  house: true
  abilities:
    - {name: block, aliases: [roleblock], effects: [block]}

bus-driver:
  side: town
  icon: bus
  house: true
  abilities:
    - name: swap
      aliases: [bus]
      stage: bus
      inputs: [{seats: not self, count: 2}]
      effects: [swap]

redirector:
  side: town
  icon: shuffle
  house: true
  abilities:
    - name: redirect
      inputs: [{seats: not self}, {name: landing, seats: not self, visits: false}]
      effects: [redirect]

commuter:
  side: town
  icon: train-front
  abilities:
    - {name: commute, stage: commute, inputs: [], effects: [shelter]}

vigilante:
  side: town
  icon: crosshair
  categories: [Armed]
  abilities:
    - {name: shoot, aliases: [kill], effects: [attack]}

bulletproof:
  side: town
  icon: shield-check
  passives: [{is: shield, during: night, rank: 2}]

mason:
  side: town
  icon: handshake
  categories: [Sided]

neighbor:
  side: town
  icon: fence

neighborizer:
  side: town
  icon: door-open
  abilities:
    - name: neighborize
      aliases: [invite]
      effects: [{do: invite, group: neighborhood, own: true}]

friendly-neighbor:
  side: town
  icon: smile
  abilities:
    - {name: greet, effects: [introduce]}

innocent-child:
  side: town
  icon: baby
  categories: [Sided]
  abilities:
    - name: innocence
      when: start
      inputs: []
      effects: [{do: reveal, shows: side, to: self}]

miller:
  side: town
  icon: wheat
  categories: [Sided]
  passives: [{is: disguise, side: mafia, checks: [investigate]}]

jack-of-all-trades:
  side: town
  icon: pocket-knife
  house: true
  abilities:
    - name: investigate
      slot: trade
      uses: 1
      spent_if_blocked: true
      effects: [{do: check, asks: side:town, quality: town}]
    - name: protect
      slot: trade
      uses: 1
      spent_if_blocked: true
      effects: [{do: protect, charges: 1, rank: 1}]
    - name: block
      aliases: [roleblock]
      slot: trade
      uses: 1
      spent_if_blocked: true
      effects: [block]
    - name: shoot
      aliases: [kill]
      slot: trade
      uses: 1
      spent_if_blocked: true
      effects: [attack]
