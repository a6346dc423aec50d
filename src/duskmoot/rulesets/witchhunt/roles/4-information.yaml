gravedigger:
  side: village
  categories: [Information]
  icon: shovel
  unique: true
  abilities:
    - name: dig
      when: dusk
      inputs: []
      effects: &report [{do: survey, asks: died-last-phase, shows: [role, assignment]}]

apprentice:
  side: village
  categories: [Information]
  icon: graduation-cap
  unique: true
  house: true
  abilities:
    - name: study
      aliases: [pick, choose]
      when: day
      requires: number = 1
      uses: 1
      inputs: [{name: role, roles: role:judge or role:gravedigger}]
      effects:
        - {do: survey, with: judge, asks: role:judge}
        - {do: grant, with: judge, trait: {is: label, name: judges-heir}}
        - {do: survey, with: gravedigger, asks: role:gravedigger}
        - {do: grant, with: gravedigger, trait: {is: label, name: gravediggers-heir}}
    - name: judge
      aliases: [pick, lynch]
      when: [day, night]
      requires: mark:judges-heir
      timing: standing
      stage: deadlock
      inputs: [{seats: anyone}]
      effects: [{do: witchhunt-lynch, notice: judge-lynch, if: count(role:judge) = 0}]
    - name: dig
      when: dusk
      requires: mark:gravediggers-heir and count(role:gravedigger) = 0
      inputs: []
      effects: *report

oracle:
  side: village
  categories: [Information]
  icon: eye
  unique: true
  house: true
  abilities:
    - name: vision
      when: start
      inputs: []
      effects:
        - {do: find, asks: assignment:villager, quality: vision, most: 1, shared_with: sanctum}

inquisitor:
  side: village
  categories: [Information]
  icon: scan-search
  unique: true
  abilities:
    - name: inquire
      aliases: [check]
      inputs: [{seats: anyone}]
      effects: [{do: categorize, family: kind, shared_with: inquisition}]

henchman:
  side: village
  categories: [Information]
  icon: handshake
  unique: true
  house: true
  abilities:
    - name: recognize
      when: start
      inputs: []
      effects: [{do: survey, asks: role:inquisitor or role:oracle}]

peeping-tom:
  side: village
  categories: [Information]
  icon: binoculars
  unique: true
  house: true
  abilities:
    - name: peep
      when: start
      inputs: []
      effects: [{do: find, asks: assignment:villager and Offense, quality: plain-offense, most: 1}]

peeping-tim:
  side: village
  categories: [Information]
  icon: telescope
  unique: true
  house: true
  abilities:
    - name: peep
      when: start
      inputs: []
      effects: [{do: find, asks: assignment:villager and Defense, quality: plain-defense, most: 1}]

detective:
  side: village
  categories: [Information]
  icon: search
  unique: true
  abilities:
    - name: investigate
      aliases: [check, name]
      when: day
      requires: not verdict
      uses: 1
      reveals: true
      public: true
      inputs: [{seats: anyone, among: dead}]
      effects: [{do: identify, shows: [role, assignment]}]

undertaker:
  side: village
  categories: [Information]
  icon: skull
  unique: true
  abilities:
    - name: exhume
      timing: immediate
      uses: 1
      inputs: []
      effects:
        - {do: survey, asks: died-on-earlier-night, quality: night-dead, shows: [role, assignment]}
