crewmember:
  side: crew
  categories: [Plain]
  weight: 2

vip:
  side: crew
  icon: id-card
  weight: 0.2
  abilities:
    - name: show-card
      when: day
      uses: 1
      inputs: []
      effects: [{do: reveal, shows: side}]

# Those who investigate

empath:
  side: crew
  icon: heart-pulse
  categories: [Oracle]
  abilities:
    - name: sense
      effects: [{do: check, asks: Armed or Operative or mark:gun, quality: able-to-kill}]

insider:
  side: crew
  icon: file-search
  categories: [Oracle]
  abilities:
    - name: dossier
      when: start
      inputs: []
      effects: [{do: hint, asks: not side:crew, quality: not-crew}]

inspector:
  side: crew
  icon: search
  categories: [Oracle]
  abilities:
    - name: inspect
      effects: [{do: check, asks: side:crew, quality: crew}]

# Those who guard others

medic:
  side: crew
  icon: stethoscope
  abilities:
    - name: tend
      inputs: [{seats: not self, repeats: false}]
      effects: [protect]

sacrifice:
  side: crew
  icon: hand-heart
  abilities:
    - name: shelter
      effects:
        - do: protect
          charges: 1
          then: [{do: attack, kind: sacrifice, unstoppable: true, to: self}]

secretary:
  side: crew
  icon: notebook-pen
  honour: count(tied:client) = 1
  abilities:
    - name: appointment
      when: start
      effects: [{do: tie, name: client}, {do: notify, notice: client, tell: user}]
    - name: cover
      uses: 1
      inputs: [{seats: tied:client}]
      effects: [protect]

# Those who look after themselves

cryojunkie:
  side: crew
  icon: snowflake
  weight: 0.5
  passives:
    - is: shield
      name: husk
      charges: 1
      then: [{do: grant, to: self, after: 1, trait: {is: voteless, name: frozen, seen_by: all}}]

survivalist:
  side: crew
  icon: shield
  honour: alive
  passives: [{is: shield, charges: 1}]

warp-disciple:
  side: crew
  icon: orbit
  abilities:
    - name: warp
      uses: 1
      inputs: []
      effects: [protect]

# Those who can kill

arms-dealer:
  side: crew
  icon: package
  weight: 0.75
  abilities:
    - name: arm
      effects:
        - {do: notify, notice: gun}
        - do: grant
          trait:
            is: wields
            name: gun
            charges: 1
            seen_by: holder
            ability: {name: fire, effects: [{do: attack, kind: gunshot}]}

avenger:
  side: crew
  icon: sword
  abilities:
    - name: oath
      when: start
      effects:
        - {do: notify, notice: ward, tell: user}
        - do: link
          name: ward
          dying: second
          seen_by: nobody
          then:
            - {do: grant, to: killer, if: night, trait: {is: label, name: marked-for-revenge}}
            - {do: notify, notice: vengeance, if: night}
            - do: grant
              if: night
              trait:
                is: wields
                name: gun
                charges: 1
                ability:
                  name: avenge
                  effects: [{do: attack, kind: gunshot, if: mark:marked-for-revenge}]

mercenary:
  side: crew
  icon: crosshair
  categories: [Armed]
  abilities:
    - name: shoot
      uses: 1
      effects: [{do: attack, kind: gunshot}]

vigilante:
  like: mercenary
  icon: scale
  change:
    shoot: {effects: [{do: attack, kind: gunshot, if: has-killed}]}

martyr:
  side: crew
  icon: flame
  weight: 0.5
  passives: [{is: remembers, each: vote, tie: accuser, last_only: true, lasts: 1}]
  abilities:
    - name: martyrdom
      when: death
      requires: died:vote
      inputs: []
      effects:
        - do: grant
          to: tied:accuser
          trait:
            is: wields
            name: guilt
            charges: 1
            ability:
              name: remorse
              when: dusk
              inputs: []
              effects: [{do: attack, kind: remorse, unstoppable: true}]

# Those who muddy the water

vandal:
  side: crew
  icon: spray-can
  weight: 0.75
  passives: [{is: disguise, role: recruit}]

scavenger:
  side: crew
  icon: archive
  abilities: &cache
    - name: open-cache
      when: start
      inputs: [{name: find, words: [sedative, forgery, armour]}]
      effects:
        - do: grant
          with: sedative
          trait:
            is: wields
            name: sedative
            charges: 1
            seen_by: holder
            ability: {name: sedate, effects: [block]}
        - do: grant
          with: forgery
          trait: {is: disguise, name: forgery, role: crewmember, seen_by: holder, rank: 1}
        - do: grant
          with: armour
          trait: {is: shield, name: armour, charges: 1, seen_by: giver}
        - {do: notify, notice: sedative, with: sedative}
        - {do: notify, notice: forgery, with: forgery}
        - {do: notify, notice: armour, with: armour}

rebel:
  like: vandal
  icon: megaphone
  abilities: *cache

pickpocket:
  side: crew
  icon: hand
  weight: 0.75
  abilities:
    - name: steal
      effects:
        - block
        - {do: notify, notice: robbed, if: mark:gun}
        - {do: lift, marks: [gun], if: mark:gun}

cannibal:
  side: crew
  icon: utensils
  abilities:
    - name: devour
      uses: 1
      inputs: [{seats: anyone, among: dead}]
      effects: [assume]

sleeper-agent:
  side: crew
  icon: bed
  weight: 0
  needs: Operative
  passives: [{is: label, name: dormant, on_card: true}]

# Those with something else on their minds

fruit-vendor:
  side: crew
  icon: apple
  abilities:
    - name: deliver
      effects: [{do: notify, notice: fruit}]

hater:
  side: crew
  icon: thumbs-down
  honour: mark:vindicated
  abilities:
    - name: grudge
      when: start
      effects:
        - {do: notify, notice: rival, tell: user}
        - do: link
          name: rival
          dying: second
          seen_by: nobody
          then: [{do: grant, if: actor(died:vote), trait: {is: label, name: vindicated}}]

stalker:
  side: crew
  icon: footprints
  honour: mark:stalking and count(tied:quarry) = 2
  abilities:
    - name: stalk
      requires: number = 1
      inputs: [{seats: not self, count: 3}]
      effects:
        - {do: tie, name: quarry}
        - {do: grant, to: self, trait: {is: label, name: stalking}}

phantom:
  side: crew
  icon: ghost
  weight: 0.5
  abilities:
    - name: whisper
      when: day
      user: dead
      inputs: [{seats: anyone}, {name: word, words: [trust, beware]}]
      effects:
        - {do: notify, notice: trust, tell: all, with: trust}
        - {do: notify, notice: beware, tell: all, with: beware}
