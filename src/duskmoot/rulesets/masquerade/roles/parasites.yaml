infected:
  side: parasite
  icon: biohazard
  categories: [Plain]
  weight: 0

burstworm:
  side: parasite
  icon: worm
  abilities:
    - &burst
      name: burst
      when: death
      inputs: []
      blockable: false
      effects:
        - {do: pick-nearest, to: not ally, then: [&infect {do: convert, role: infected}]}

hemophage:
  side: parasite
  icon: droplet
  passives: [{is: remembers, each: visit, tie: visitor, last_only: true}]
  abilities:
    - <<: *burst
      effects: [{do: convert, role: infected, to: tied:visitor and not ally}]

leapleech:
  side: parasite
  icon: bug
  passives: [{is: remembers, each: vote, tie: accuser}]
  abilities:
    - <<: *burst
      effects: [{do: pick-one, to: tied:accuser and not ally, then: [*infect]}]

barnacle:
  side: parasite
  icon: shell
  abilities:
    - name: latch
      uses: 3
      inputs: [{seats: not self and not tied:host}]
      effects: [{do: tie, name: host}]
    - <<: *burst
      effects: [{do: pick-one, to: tied:host and not ally, then: [*infect]}]
