dullahan:
  categories: [Neutral, Killer, Nocturnal]
  icon: axe
  house: true
  wins_if: count(listed) = 0
  abilities:
    - name: draw-list
      when: start
      blockable: false
      inputs: []
      effects:
        - {do: werewolf-draw-list, if: not mark:quarry}
        - {do: find, asks: listed, quality: listed, piercing: true}
    - name: kill
      aliases: [attack]
      requires: count(listed) > 0
      optional: false
      effects: [attack]
    - name: last-ride
      when: death
      blockable: false
      inputs: []
      effects:
        - do: pick-one
          to: listed
          then:
            - {do: notify, notice: parting-strike, tell: all, signed: true}
            - {do: attack, kind: last-ride}

jester:
  categories: [Neutral, Innocent]
  icon: laugh
  wins_if: died:vote

master-of-teleportation:
  categories: [Neutral, Nocturnal]
  icon: arrow-left-right
  abilities:
    - name: swap
      aliases: [choose, teleport]
      optional: false
      divertible: false
      inputs: [{seats: anyone, count: 2}]
      effects: [werewolf-swap-seats]

turncoat:
  categories: [Neutral, Team Switcher]
  icon: refresh-ccw
  abilities:
    - name: side
      stage: protect
      requires: not mark:committed
      blockable: false
      divertible: false
      inputs: [{name: side, words: [village, wolves, vampires]}]
      effects:
        - werewolf-take-side
        - {do: grant, trait: {is: label, name: committed}, after: 2, lasts: 1}

demoniac:
  categories: [Neutral, Win Stealer]
  icon: flame
  passives: [{is: label, name: usurper, on_card: true}]

fool:
  categories: [Neutral, Innocent, Win Stealer]
  icon: party-popper
  house: true
  passives: [{is: label, name: martyr, on_card: true}]

monster:
  categories: [Neutral, Cursed, Win Stealer]
  icon: skull
  abilities:
    - name: hide
      when: dusk
      blockable: false
      inputs: []
      effects:
        - do: grant
          lasts: 2
          trait: {is: werewolf-ward, name: thick-skinned, rank: 2, attacker: Wolf or vampire or hunts village}

piper:
  categories: [Neutral, Nocturnal, Win Stealer]
  icon: music
  house: true
  abilities:
    - name: charm
      stage: protect
      inputs: [{seats: not self and not mark:charmed, count: 2, fewest: 1}]
      effects:
        - do: grant
          if: not role:piper and not mark:charmed
          trait: {is: werewolf-sign, name: charmed, known_to: role:piper}
        - {do: invite, group: charmed, if: not role:piper}

succubus:
  categories: [Neutral, Cursed, Nocturnal, Win Stealer]
  icon: heart
  passives: [{is: werewolf-under-fire, bullets: wound}]
  abilities:
    - name: visit
      aliases: [entrance]
      timing: immediate
      requires: not mark:hosting
      inputs: [{seats: not role:succubus}]
      effects:
        - lodge
        - {do: grant, trait: {is: label, name: hosting}, lasts: 1}
        - do: grant
          if: not role:succubus and not mark:entranced
          trait: {is: werewolf-sign, name: entranced, known_to: self or role:succubus, upheld_by: succubus}
        - {do: notify, notice: entranced, signed: true, if: not role:succubus}
        - {do: werewolf-strike-off, whom: role:succubus}

vampire:
  side: vampires
  categories: [Neutral, Killer, Nocturnal]
  icon: droplet
  abilities:
    - name: bite
      aliases: [kill]
      stage: attack
      optional: false
      inputs: [{seats: not vampire and not claimed}]
      effects:
        # The last protection of all: a first bite only drains.
        - do: grant
          if: not mark:drained and not mark:full-blooded
          lasts: 1
          trait:
            is: werewolf-first-bite
            name: full-blooded
            against: [vampire-bite]
            rank: 4
            afterwards:
              - {do: grant, trait: {is: werewolf-sign, name: drained, known_to: self or vampire}}
              - {do: grant, trait: {is: absent, seen_by: holder}, after: 1, lasts: 1}
              - {do: notify, notice: drained}
        - {do: attack, kind: vampire-bite}
    - name: scent
      when: dusk
      requires: count(mark:drained and not self) > 0
      blockable: false
      inputs: []
      effects: [{do: find, asks: mark:drained, quality: drained, piercing: true}]

thrall:
  side: vampires
  categories: [Neutral]
  icon: link
