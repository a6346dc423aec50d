name: Godfather
description: Sixth Sense, a purchase, Nostradamus and last-move cards.
ruleset: mafia
min_players: 10
max_players: 20
default: citizen
options: {threshold: low, final_vote: open, last_move_deck: godfather}
roles:
  10: [godfather, saul-goodman, matador, nostradamus, dr-watson, leon, citizen-kane, constantine]
  12: [mafia]
  15: [mafia]
  18: [mafia]
define:
  waking:
    [nostradamus, group:mafia, godfather, saul-goodman, matador, dr-watson, leon, commander, citizen-kane, constantine, jack-sparrow]
  roles:
    # In this scenario he has a vest in place of his immunity, and Sixth Sense.
    godfather:
      side: mafia
      icon: crown
      categories: [Leader]
      unique: true
      house: true
      passives:
        - {is: disguise, role: citizen}
        - {is: shield, against: [leon-shot, snipe, riposte], name: mafia-vest, charges: 1, rank: 1}
      abilities:
        - name: sixth-sense
          aliases: [guess]
          slot: team-move
          requires: not mark:disarmed
          inputs: [{seats: not group:mafia}, {name: role, roles: not side:mafia and not Plain}]
          effects:
            - do: mafia-guess-role
              then:
                - {do: attack, kind: role-guess, unstoppable: true}
                - block
                - {do: grant, trait: {is: label, name: found-out}}
            - mafia-preempt
