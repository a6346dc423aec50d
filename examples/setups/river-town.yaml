name: River Town
ruleset: masquerade
max_players: 12
default: Villager
roles:
  6: [Wolf, Witch]
  8: [Wolf]
define:
  standalone: true
  sides:
    Town: {}
    Wolves: {hostile: true}
  groups:
    Pack:
      members: side:Wolves
      abilities:
        - {name: kill, team: Pack, inputs: [{seats: not ally}], effects: [attack]}
  wins:
    - {if: count(side:Wolves) = 0, sides: [Town]}
    - {if: 2 * count(side:Wolves) >= living, sides: [Wolves]}
  begins: night 1
  roles:
    Villager: {side: Town, about: Find the Wolves and vote them out.}
    Wolf: {side: Wolves, about: Each night your pack kills one player.}
    Witch:
      side: Town
      unique: true
      about: You are shown the night's victim. You may heal once, and poison once.
      passives: [{is: told, window: witch}]
      abilities:
        - {name: heal, when: witch, uses: 1, inputs: [{seats: attacked}], effects: [protect]}
        - {name: poison, when: witch, uses: 1, effects: [{do: attack, kind: poison}]}
  phases:
    night:
      - actions
      - {step: actions, name: witch, window: witch, fixed_time: true}
      - resolve
    day:
      - dawn
      - step: steps
        name: election
        if: number = 1
        steps:
          - {step: poll, name: mayor, intent: help, candidates: anyone, tie: [runoff, lot]}
          - step: apply
            to: chosen:mayor
            effects: [{do: grant, trait: {is: office, name: Mayor, weight: 2}}]
      - talk
      - {step: poll, name: vote, tie: [{by: casting-vote, of: mark:Mayor}, runoff]}
      - eliminate
