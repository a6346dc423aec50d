saul-goodman:
  side: mafia
  icon: briefcase
  unique: true
  house: true
  abilities:
    - name: purchase
      aliases: [buy]
      stage: recruit
      slot: team-move
      requires: bereaved and not mark:disarmed
      uses: 1
      inputs: [{seats: not group:mafia}]
      effects:
        - {do: convert, role: mafia, if: Plain and side:citizens}
        - mafia-preempt
        - do: delay
          posthumous: true
          then: [{do: notify, notice: purchase, tell: all, anonymous: true}]

matador:
  side: mafia
  icon: flag
  unique: true
  house: true
  abilities:
    - name: block
      inputs: [{seats: not self, repeats: false}]
      effects: [{do: block, tells: true}]

al-capone:
  side: mafia
  icon: cigarette
  categories: [Leader]
  unique: true
  passives: [{is: disguise, role: citizen}]

magician:
  side: mafia
  icon: wand-sparkles
  unique: true
  house: true
  abilities:
    - name: block
      stage: enchant
      inputs: [{seats: not self, repeats: false}]
      effects: [{do: block, tells: true}]

mafia-joker:
  side: mafia
  icon: shuffle
  unique: true
  needs: Inquirer
  abilities:
    - name: reverse
      stage: protect
      uses: 2
      inputs: [{seats: anyone}]
      effects: [{do: grant, lasts: 1, trait: {is: mafia-reversed, checks: [inquire], rank: 1}}]

nato:
  side: mafia
  icon: scan-face
  unique: true
  house: true
  abilities:
    - name: guess-role
      aliases: [guess, nato]
      slot: team-move
      requires: not mark:disarmed
      uses: 1
      inputs: [{seats: not group:mafia}, {name: role, roles: side:citizens and not Plain}]
      effects:
        - do: mafia-guess-role
          then:
            - {do: attack, kind: role-guess, unstoppable: true}
            - block
            - {do: grant, trait: {is: label, name: found-out}}
        - mafia-preempt

swindler:
  side: mafia
  icon: hand-coins
  unique: true
  needs: Inquirer
  abilities:
    - name: swindle
      stage: protect
      effects:
        - do: grant
          if: Inquirer
          to: anyone
          lasts: 1
          trait: {is: disguise, name: swindle, side: citizens, checks: [inquire], rank: 2}

negotiator:
  side: mafia
  icon: handshake
  unique: true
  house: true
  abilities:
    - name: negotiate
      aliases: [negotiation]
      stage: recruit
      slot: team-move
      requires: bereaved and not mark:disarmed
      uses: 1
      inputs: [{seats: not group:mafia}]
      effects:
        - {do: convert, role: mafia, if: side:citizens and (Plain or Pliable)}
        - {do: grant, trait: {is: label, name: turned}, if: side:citizens and (Plain or Pliable)}
        - mafia-preempt
        - do: delay
          posthumous: true
          then: [{do: notify, notice: negotiation, tell: all, anonymous: true}]
        - {do: grant, to: Press, lasts: 1, trait: {is: label, name: tipped-off}}
        - {do: grant, to: Press, after: 1, trait: {is: label, name: on-the-story}}

hostage-taker:
  side: mafia
  icon: lock
  unique: true
  abilities:
    - name: take-hostage
      aliases: [block, hostage]
      stage: seize
      inputs: [{seats: not self, repeats: false}]
      effects: [{do: block, if: not mark:guarded}]
