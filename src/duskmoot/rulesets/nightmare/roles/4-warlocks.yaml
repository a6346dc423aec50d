warlock:
  side: warlocks
  icon: wand-sparkles
  house: true
  attributes: {nature: human, faith: heretic, recruitment: "no"}
  abilities:
    - name: dark-magic
      aliases: [kill]
      tags: [one-kill]
      effects: [{do: attack, kind: magic}]
    - name: doll
      when: day
      effects: [steal-vote]
    - name: death-wind
      aliases: [kill]
      when: execution
      user: dead
      public: true
      blockable: false
      inputs: [{seats: accuser}]
      effects: [{do: attack, kind: death-wind, unstoppable: true}]

witch:
  side: warlocks
  icon: flask-round
  house: true
  attributes: &apprentice {nature: human, faith: heretic, recruitment: "yes"}
  abilities:
    - name: magic-potion
      aliases: [kill, poison, potion]
      stage: poison
      blockable: false
      tags: [one-kill, poison]
      effects:
        - do: delay
          if: poison_delay:next-night
          nights: 1
          name: poison
          until: poison
          stacks: false
          then: &strike [{do: attack, kind: poison}]
        - do: delay
          if: poison_delay:same-night
          name: poison
          until: poison
          stacks: false
          then: *strike

necromancer:
  side: warlocks
  icon: bone
  house: true
  attributes: *apprentice
  abilities:
    - name: lord-of-the-undead
      aliases: [kill]
      slot: night
      tags: [one-kill]
      effects: [{do: attack, kind: undead}]
    - name: curse
      slot: night
      stage: convert
      effects:
        - {do: lift, marks: [cursed]}
        - {do: grant, after: 1, lasts: 6, trait: {is: unreliable, name: cursed, chance: 50}}
