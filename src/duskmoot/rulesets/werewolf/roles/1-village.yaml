villager:
  categories: [Village]

seer:
  categories: &seers [Village, Nocturnal, Safe, Spy]
  icon: eye
  passives: [{is: werewolf-turns-into, role: doomsayer}]
  abilities:
    - {name: see, aliases: [vision], timing: immediate, optional: false, effects: [werewolf-vision]}

oracle:
  like: seer
  icon: scan-eye
  abilities:
    - name: see
      aliases: [vision]
      timing: immediate
      optional: false
      effects: [{do: werewolf-vision, shows: wolf}]

augur:
  like: seer
  icon: rainbow
  abilities:
    - name: see
      aliases: [vision]
      timing: immediate
      optional: false
      effects:
        - {do: check, piercing: true, quality: red, asks: side:wolves, if: side:wolves}
        - {do: check, piercing: true, quality: blue, asks: side:village, if: side:village}
        - {do: check, piercing: true, quality: grey, asks: Neutral, if: Neutral}

detective:
  categories: [Village, Safe, Spy]
  icon: search
  abilities:
    - name: id
      aliases: [identify, investigate]
      when: day
      effects:
        - identify
        - {do: notify, notice: detective-slips, to: group:wolfchat, signed: true, anonymous: true, chance: 40}

investigator:
  categories: [Village, Safe, Spy]
  icon: git-compare
  abilities:
    - name: investigate
      aliases: [id, compare]
      when: day
      inputs: [{seats: not self, count: 2}]
      effects: [werewolf-compare-teams]

prophet:
  categories: *seers
  icon: scroll-text
  abilities:
    - name: pray
      timing: immediate
      optional: false
      divertible: false
      inputs: [{name: role, roles: anyone}]
      effects: [werewolf-pray]

mystic:
  categories: [Village, Safe, Intuitive]
  icon: sparkles
  abilities:
    - name: sense
      when: dusk
      blockable: false
      inputs: []
      effects: [{do: count, asks: Wolfteam, quality: wolfteam, piercing: true}]

insomniac:
  categories: [Village, Nocturnal]
  icon: coffee
  abilities:
    - name: listen
      when: dawn
      blockable: false
      inputs: []
      effects: [{do: check, asks: Nocturnal, quality: awake, to: neighbour}]

harlot:
  categories: [Village, Nocturnal, Safe]
  icon: door-open
  abilities:
    - name: visit
      timing: immediate
      requires: not mark:hosting
      effects:
        - lodge
        - {do: notify, notice: visited, signed: true, if: not self}
        - {do: grant, trait: {is: label, name: hosting}, lasts: 1}
        - {do: delay, until: pack, then: [{do: werewolf-maul, if: Wolf and alive}]}
        - do: grant
          if: role:succubus
          to: self
          trait: {is: werewolf-sign, name: entranced, known_to: self or role:succubus, upheld_by: succubus}
        - {do: notify, notice: entranced-by-host, tell: user, if: role:succubus}

guardian-angel:
  categories: [Village, Nocturnal, Safe]
  icon: shield
  passives:
    - {is: label, name: guard}
    - {is: werewolf-turns-into, role: fallen-angel, secondary: assassin}
  abilities:
    - name: guard
      aliases: [protect, save]
      timing: immediate
      inputs: [{seats: anyone, repeats: false}]
      effects:
        - do: grant
          lasts: 2
          trait: {is: werewolf-ward, name: watched-over, rank: 1, lapses: true, news: angel-save, peril: 50}
        - &guarded {do: notify, notice: guarded, if: not self}

bodyguard:
  categories: [Village, Nocturnal, Safe]
  icon: shield-half
  passives: [{is: label, name: guard}]
  abilities:
    - name: guard
      aliases: [protect, save]
      timing: immediate
      effects:
        - do: grant
          lasts: 2
          trait: {is: werewolf-ward, name: bodyguarded, rank: 3, lapses: true, sacrifice: true, news: bodyguard-save, peril: 100}
        - *guarded

hunter:
  categories: [Village, Killer, Safe]
  icon: bow-arrow
  abilities:
    - {name: kill, aliases: [attack], uses: 1, effects: [attack]}

vigilante:
  categories: [Village, Killer, Nocturnal, Safe]
  icon: sword
  abilities:
    - name: kill
      aliases: [attack]
      effects:
        - attack
        - do: delay
          if: not (Wolf or vampire or Win Stealer)
          until: guilt
          then: [{do: attack, kind: guilt, unstoppable: true, to: self}]

priest:
  categories: [Village, Innocent, Safe]
  icon: church
  abilities:
    - name: bless
      when: day
      uses: 1
      effects: [{do: convert, secondary: blessed-villager, if: not holds:blessed-villager}]
    - name: consecrate
      when: day
      divertible: false
      inputs: [{seats: anyone, among: dead}]
      effects:
        - {do: grant, trait: {is: blocked, name: silenced, openly: true}, after: 1, lasts: 1}
        - {do: grant, trait: {is: absent, seen_by: holder}, lasts: 1, to: self}

doctor:
  categories: [Village, Safe]
  icon: syringe
  passives:
    - is: werewolf-supply
      name: doses
      seen_by: holder
      per_thousand: 135
      ability:
        name: immunize
        aliases: [give, dose, immunise]
        when: day
        repeatable: true
        inputs: [{seats: anyone}]
        effects:
          - {do: grant, trait: {is: label, name: immunized, seen_by: holder}, if: not mark:immunized}
          - {do: notify, notice: immunized}

matchmaker:
  categories: [Village, Safe]
  icon: heart-handshake
  abilities:
    - name: match
      aliases: [choose]
      timing: immediate
      uses: 1
      optional: false
      on_timeout: lot
      blockable: false
      divertible: false
      inputs: [{seats: anyone, count: 2}]
      effects:
        - do: werewolf-match
          name: lover
          dying: either
          seen_by: nobody
          then:
            - {do: notify, notice: grief, tell: all}
            - {do: attack, kind: grief, unstoppable: true}

mad-scientist:
  categories: [Village, Cursed]
  icon: flask-conical
  abilities:
    - name: survey
      when: dusk
      blockable: false
      inputs: []
      effects: [{do: find, asks: neighbour, quality: neighbour, piercing: true}]
    - name: potion
      when: death
      blockable: false
      inputs: []
      effects:
        - {do: notify, notice: parting-strike, tell: all, signed: true, to: neighbour}
        - {do: attack, kind: potion, to: neighbour}

village-drunk:
  categories: [Village, Safe]
  icon: beer
  passives: [{is: werewolf-aim, name: drunk, bullets: 3, hit: -25, lethal: -15, explodes: 5}]

blessed-villager:
  categories: [Village, Innocent]
  icon: sun
  eligible: anyone
  abilities:
    - name: blessing
      when: dusk
      blockable: false
      inputs: []
      effects: [{do: grant, lasts: 2, trait: {is: werewolf-ward, name: blessed, rank: 1}}]

clone:
  categories: [Village, Team Switcher]
  icon: copy
  abilities:
    - name: clone
      aliases: [choose]
      timing: immediate
      requires: not mark:model
      optional: false
      on_timeout: lot
      blockable: false
      divertible: false
      tags: [chosen-again]
      effects:
        - {do: werewolf-follow, name: model}
        - {do: notify, notice: new-model, tell: user}

lycan:
  categories: [Village, Team Switcher]
  icon: moon-star
  passives: [werewolf-lycanthropy]

wild-child:
  categories: [Village, Team Switcher]
  icon: baby
  passives: [{is: disguise, name: unmistakable, role: wild-child, checks: [see, reveal]}]
  abilities:
    - name: choose
      aliases: [idolize]
      timing: immediate
      requires: not mark:idol
      optional: false
      on_timeout: lot
      blockable: false
      divertible: false
      tags: [chosen-again]
      effects:
        - {do: werewolf-follow, name: idol, becomes: wolf, travels: true}
        - {do: notify, notice: new-idol, tell: user}
