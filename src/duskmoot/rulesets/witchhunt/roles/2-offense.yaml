judge:
  side: village
  categories: [Offense]
  icon: gavel
  unique: true
  house: true
  abilities:
    - name: judge
      aliases: [pick, lynch]
      when: [day, night]
      timing: standing
      stage: deadlock
      inputs: [{seats: anyone}]
      effects: [{do: witchhunt-lynch, notice: judge-lynch}]

dirty-old-bastard:
  side: village
  categories: [Offense]
  icon: bomb
  unique: true
  house: true
  abilities:
    - name: spite
      aliases: [attack, victim, pick]
      when: [day, night]
      timing: standing
      stage: death
      effects: [attack]

hunter:
  side: village
  categories: [Offense]
  icon: bow-arrow
  unique: true
  house: true
  abilities:
    - name: attack
      aliases: [hunt, shoot]
      requires: halftime
      inputs: [{seats: anyone}]
      effects: [attack]

leeroy:
  side: village
  categories: [Offense]
  icon: flame
  unique: true
  house: true
  abilities:
    - name: lynch
      aliases: [dictate, reveal]
      when: day
      requires: not verdict
      uses: 1
      reveals: true
      inputs: [{seats: anyone, fewest: 0}]
      effects:
        - {do: witchhunt-lynch, notice: dictated}
        - {do: attack, kind: sacrifice, to: self}

twilight-pagan:
  side: village
  categories: [Offense]
  icon: sunset
  unique: true
  house: true
  abilities:
    - name: curse
      when: day
      requires: not verdict
      uses: 1
      reveals: true
      public: true
      inputs: [{seats: anyone}]
      effects:
        - {do: grant, trait: {is: label, name: cursed, seen_by: all}, lasts: 1}
        - {do: grant, trait: {is: label, name: cursing}, lasts: 1, to: self}
    - name: twilight
      when: sunset
      requires: mark:cursing
      inputs: []
      effects: [{do: attack, to: mark:cursed}]

vigilante:
  side: village
  categories: [Offense]
  icon: swords
  unique: true
  house: true
  abilities:
    - name: rouse
      when: nightfall
      requires: lynched-allies >= 3
      uses: 1
      inputs: []
      effects:
        - {do: notify, notice: vigilante, tell: all, anonymous: true}
        - {do: grant, trait: {is: label, name: armed}, lasts: 1}
    - name: attack
      aliases: [shoot]
      requires: mark:armed
      stage: vigilance
      inputs: [{seats: anyone}]
      effects: [attack]

wizard:
  side: village
  categories: [Offense]
  icon: wand-sparkles
  unique: true
  house: true
  abilities:
    - name: rouse
      when: dusk
      requires: living <= 10
      uses: 1
      inputs: []
      effects:
        - {do: notify, notice: wizard}
        - {do: give-life, to: self}
        - {do: grant, trait: {is: label, name: armed}, lasts: 1}
    - name: attack
      requires: mark:armed
      stage: wizardry
      inputs: [{seats: anyone}]
      effects: [attack]

assassin:
  side: village
  categories: [Offense]
  icon: sword
  unique: true
  house: true
  abilities:
    - name: guess
      aliases: [assassinate]
      when: day
      requires: not verdict
      uses: 1
      reveals: true
      tags: [in-play-or-not]
      inputs: [{seats: anyone}, {name: role, roles: anyone}]
      effects:
        - do: state-role
          right: [attack]
          wrong: [{do: attack, kind: sacrifice, to: self}]
