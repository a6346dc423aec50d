# `after` and `lasts` count phases from the night of giving: 1 is tomorrow, 2 the next night.

shaman:
  categories: [Village, Nocturnal, Safe]
  icon: tent-tree
  passives: [{is: werewolf-turns-into, role: wolf-shaman}]
  abilities:
    - name: draw-totem
      when: dusk
      blockable: false
      inputs: []
      effects:
        - do: werewolf-draw-totem
          weights:
            usual: {death: 1, protection: 1, silence: 1, revealing: 1, desperation: 1, impatience: 1, pacifism: 1, influence: 1}
            aleatoire: {death: 4, protection: 8, silence: 2, desperation: 1, pestilence: 1, retribution: 4}
            guardian: {death: 10, silence: 10, revealing: 20, influence: 20, luck: 10, retribution: 10, misdirection: 20}
            mudkip: {death: 1, pacifism: 1, influence: 1, pestilence: 1}
            random:
              {death: 8, protection: 6, silence: 4, revealing: 2, desperation: 4, impatience: 7, pacifism: 7, influence: 7,
               narcolepsy: 4, exchange: 1, lycanthropy: 1, luck: 6, pestilence: 3, retribution: 5, misdirection: 6, deceit: 3}
    - name: give
      aliases: [totem]
      requires: mark:totem
      optional: false
      on_timeout: lot
      inputs: [{seats: anyone, repeats: false}]
      effects:
        - do: werewolf-give-totem
          stacking: [death, protection, impatience, pacifism]
          kinds:
            death:
              - {do: delay, until: attack, then: [{do: attack, kind: totem}]}
            protection:
              - do: grant
                lasts: 2
                trait: {is: werewolf-ward, name: warded, rank: 1, news: totem-save, news_if_pierced: totem-broken}
            retribution:
              - {do: grant, trait: werewolf-retribution, lasts: 2}
            revealing:
              - do: grant
                after: 1
                lasts: 1
                trait:
                  is: werewolf-ward
                  name: revealing
                  against: [vote]
                  rank: 2
                  news: revealed
                  afterwards: [werewolf-remember, reveal]
            desperation:
              - {do: grant, trait: {is: label, name: desperate}, after: 1, lasts: 1}
            impatience:
              - {do: grant, trait: {is: label, name: impatient}, after: 1, lasts: 1}
            pacifism:
              - {do: grant, trait: {is: label, name: pacifist}, after: 1, lasts: 1}
            influence:
              - {do: grant, trait: {is: vote-weight, exactly: 2}, after: 1, lasts: 1}
            narcolepsy:
              - {do: grant, trait: {is: absent, seen_by: holder}, after: 1, lasts: 1}
            silence:
              - {do: grant, trait: {is: blocked, name: silenced, openly: true}, after: 1, lasts: 2}
            misdirection:
              - {do: grant, trait: {is: diverted, name: misdirected}, after: 1, lasts: 2}
            luck:
              - {do: grant, trait: {is: diverted, name: lucky, actions: incoming}, after: 1, lasts: 2}
            exchange:
              - {do: grant, trait: {is: label, name: exchange}, after: 1, lasts: 2}
            deceit:
              - {do: grant, trait: {is: label, name: deceit}, after: 2, lasts: 1}
            lycanthropy:
              - {do: grant, trait: werewolf-lycanthropy, after: 2, lasts: 1}
            pestilence:
              - {do: grant, trait: {is: label, name: diseased}, after: 2, lasts: 1}

wolf-shaman:
  like: shaman
  categories: [Wolfteam, Killer, Nocturnal, Wolf, Wolfchat]
  icon: flame-kindling
  passives: []
  change:
    draw-totem:
      effects:
        - do: werewolf-draw-totem
          weights:
            usual: {protection: 1, silence: 1, impatience: 1, pacifism: 1, lycanthropy: 1, luck: 1, retribution: 1, misdirection: 1, deceit: 1}
            mudkip: {protection: 1, silence: 1, impatience: 1, misdirection: 1}
            random:
              {death: 1, protection: 6, silence: 3, revealing: 5, desperation: 7, impatience: 2, pacifism: 2, influence: 2,
               narcolepsy: 3, exchange: 1, lycanthropy: 3, luck: 7, pestilence: 1, retribution: 6, misdirection: 4, deceit: 6}

crazed-shaman:
  like: shaman
  categories: [Neutral, Nocturnal]
  icon: dices
  change:
    draw-totem:
      effects:
        - do: werewolf-draw-totem
          known: false
          weights:
            usual:
              {death: 1, protection: 1, silence: 1, revealing: 1, desperation: 1, impatience: 1, pacifism: 1, influence: 1,
               narcolepsy: 1, exchange: 1, lycanthropy: 1, luck: 1, pestilence: 1, retribution: 1, misdirection: 1, deceit: 1}
            mudkip: {protection: 1, influence: 1, lycanthropy: 1, luck: 1, pestilence: 1, retribution: 1}
