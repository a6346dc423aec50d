# The files are numbered because the newspaper tells its stories in the order of the roles.

king:
  side: townsfolk
  icon: crown
  house: true
  categories: [Retinue]
  attributes: &faithful {nature: human, faith: believer, recruitment: "yes"}
  passives:
    - {is: vote-weight, exactly: 2}
    - {is: shield, name: blue-blood, against: [vote]}

musketeer:
  side: townsfolk
  icon: sword
  house: true
  categories: [Retinue]
  attributes: *faithful
  abilities:
    - name: guard
      aliases: [protect, protection]
      effects:
        - do: protect
        - do: delay
          name: counterstrike
          until: guard
          at: attackers
          then: [{do: attack, kind: blade, chance: 50}]

inquisitor:
  side: townsfolk
  icon: gavel
  house: true
  categories: [Church]
  attributes: {nature: human, faith: believer, recruitment: deadly}
  abilities:
    - name: torture
      slot: night
      priority: 2
      effects:
        - do: block
        - {do: grant, after: 1, lasts: 1, trait: {is: voteless}}
        - do: grant
          after: 1
          lasts: 1
          trait: {is: blocked, name: tortured, openly: true, seen_by: holder}
        - {do: notify, notice: tortured}
    - name: burning
      aliases: [burn]
      slot: night
      tags: [picky]
      # Only the Church knows who is verified, so anybody else who wields this is offered everyone.
      inputs: [{seats: not self and (mark:verified or not actor(group:church))}]
      effects: [{do: attack, kind: stake, if: mark:verified}]

holy-father:
  side: townsfolk
  icon: church
  house: true
  categories: [Church]
  attributes: {nature: human, faith: believer, recruitment: "no"}
  abilities:
    - name: sermon
      effects:
        - {do: check, asks: faith:heretic, quality: heretic, shared_with: church}
        - do: grant
          if: faith:heretic and actor(group:church) and not mark:verified
          trait: {is: label, name: verified, seen_by: giver}

white-mage:
  side: townsfolk
  icon: heart-pulse
  house: true
  attributes: *faithful
  abilities:
    - name: healing
      aliases: [heal]
      inputs: [{seats: not self or (mage_self_heal:once and not mark:self-healed)}]
      effects:
        - do: revive
        - {do: notify, notice: revived, if: doomed}
        - {do: lift, marks: [cursed]}
        - {do: grant, if: self, trait: {is: label, name: self-healed, seen_by: holder}}

townsman:
  side: townsfolk
  categories: [Plain]
  attributes: *faithful

liberator:
  side: townsfolk
  icon: lock-keyhole-open
  house: true
  categories: [Secret]
  attributes: *faithful
  abilities:
    - name: liberation
      aliases: [free, liberate]
      priority: 3
      tags: [unreported]
      effects:
        - do: nightmare-free
        - {do: delay, name: cleansing, until: revive, then: [{do: lift, marks: [cursed]}]}

analyst:
  side: townsfolk
  icon: scale
  house: true
  categories: [Secret]
  attributes: *faithful
  abilities:
    - name: comparison
      aliases: [compare]
      tags: [unreported]
      inputs: [{seats: not self, count: 2}]
      effects: [{do: compare, aspects: [nature, faith]}]

seer:
  side: townsfolk
  icon: eye
  house: true
  categories: [Secret]
  attributes: *faithful
  abilities:
    - name: vision
      aliases: [see, check]
      tags: [unreported]
      effects: [{do: check, asks: nature:human, quality: human}]
