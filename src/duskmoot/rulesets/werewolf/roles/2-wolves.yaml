# Every Wolf that is a Killer also takes part in the pack's kill, through wolfchat.

wolf:
  categories: &pack [Wolfteam, Killer, Nocturnal, Wolf, Wolfchat]
  icon: paw-print

alpha-wolf:
  categories: *pack
  icon: crown
  abilities:
    - name: bite
      stage: protect
      uses: 1
      requires: wolf fell
      optional: false
      inputs: &outsider [{seats: not self and not packmate}]
      effects:
        - {do: grant, trait: werewolf-lycanthropy, lasts: 1}
        - {do: delay, until: pack, then: [werewolf-raid]}
        - {do: delay, until: morning, then: [{do: werewolf-refund, if: dead or not Wolf}]}

doomsayer:
  categories: *pack
  icon: hourglass
  abilities:
    - name: doom
      aliases: [see]
      timing: immediate
      optional: false
      inputs: &new-outsider [{seats: not self and not packmate, repeats: false}]
      effects:
        - do: gamble
          outcomes:
            death:
              - {do: delay, until: attack, then: [{do: attack, kind: doom}]}
              - {do: notify, notice: doom-death, tell: user}
            lycanthropy:
              - {do: grant, trait: werewolf-lycanthropy, after: 2, lasts: 1}
              - {do: notify, notice: doom-lycanthropy, tell: user}
            sickness:
              - {do: grant, trait: {is: absent, seen_by: holder}, after: 1, lasts: 1}
              - &silence {do: grant, trait: {is: blocked, name: silenced, openly: true}, after: 1, lasts: 2}
              - {do: grant, trait: {is: label, name: diseased}, after: 2, lasts: 1}
              - {do: notify, notice: doom-sickness, tell: user}

fallen-angel:
  categories: *pack
  icon: feather
  passives: [{is: label, name: piercing, on_card: true}]

tough-wolf:
  categories: *pack
  icon: biceps-flexed
  passives:
    - {is: werewolf-ward, name: toughness, against: [vote], news: tough, afterwards: [reveal]}
    - {is: werewolf-under-fire, bullets: wound}

werecrow:
  categories: [Wolfteam, Killer, Nocturnal, Spy, Wolf, Wolfchat]
  icon: bird
  abilities:
    - name: observe
      aliases: [watch]
      timing: immediate
      optional: false
      stage: protect
      inputs: *outsider
      tags: [told-at-dawn]
      effects:
        - {do: delay, until: inspect, then: [{do: check, asks: Nocturnal, quality: awake}]}

werekitten:
  categories: [Wolfteam, Innocent, Killer, Nocturnal, Wolf, Wolfchat]
  icon: cat
  passives: [{is: werewolf-under-fire, bullets: miss}]

wolf-cub:
  categories: [Wolfteam, Wolf, Wolfchat]
  icon: dog
  passives:
    - {is: label, name: avenged, on_card: true}
    - {is: werewolf-heir, role: wolf, once: count(Wolf and not mark:avenged) = 0}

wolf-gunner:
  categories: *pack
  icon: crosshair
  passives:
    - is: werewolf-supply
      name: wolf-gun
      seen_by: holder
      per_thousand: 60
      single: one_bullet
      ability:
        name: shoot
        when: day
        public: true
        repeatable: true
        effects:
          - {do: werewolf-shoot, hit: $wolf_gunner_hit, lethal: $wolf_gunner_lethal, spares: packmate}

wolf-mystic:
  categories: [Wolfteam, Killer, Nocturnal, Intuitive, Wolf, Wolfchat]
  icon: sparkle
  abilities:
    - name: sense
      when: dusk
      blockable: false
      inputs: []
      effects:
        - {do: count, asks: Safe, quality: safe, piercing: true}
        - {do: count, asks: Win Stealer, quality: win-stealers, piercing: true, if: had stealers}

cult-leader:
  categories: [Wolfteam, Wolfchat]
  icon: megaphone

hag:
  categories: [Wolfteam, Nocturnal, Wolfchat]
  icon: volume-x
  abilities:
    - name: hex
      timing: immediate
      optional: false
      inputs: *new-outsider
      effects: [*silence]

sorcerer:
  categories: [Wolfteam, Nocturnal, Spy, Wolfchat]
  icon: wand-sparkles
  abilities:
    - name: observe
      aliases: [check]
      timing: immediate
      optional: false
      inputs: *outsider
      effects:
        - {do: identify, piercing: true, if: Spy}
        - {do: check, asks: Spy, quality: spy, piercing: true, if: not Spy}

traitor:
  categories: [Wolfteam, Wolfchat]
  icon: venetian-mask
  passives:
    - {is: label, name: insider}
    - {is: disguise, role: $cover, checks: [reveal]}
    - {is: werewolf-heir, role: wolf, once: count(Wolf) = 0, news: traitors-turn, sheds: [cursed-villager]}

warlock:
  categories: [Wolfteam, Nocturnal, Wolfchat]
  icon: book-marked
  passives: [{is: label, name: curser}]
  abilities:
    - name: curse
      stage: morning
      inputs: [{seats: not self and not packmate and not holds:cursed-villager}]
      effects:
        - {do: convert, secondary: cursed-villager, if: actor(alive) and alive and not Innocent and not holds:cursed-villager}
    - name: scry
      when: start
      requires: not group:wolfchat
      blockable: false
      inputs: []
      effects: [{do: find, asks: holds:cursed-villager, quality: cursed, piercing: true}]

cultist:
  categories: [Wolfteam]
  icon: moon

minion:
  categories: [Wolfteam, Intuitive]
  icon: bone
  abilities:
    - name: recognize
      when: start
      blockable: false
      inputs: []
      effects: [{do: find, asks: Wolf, quality: wolf, piercing: true}]
