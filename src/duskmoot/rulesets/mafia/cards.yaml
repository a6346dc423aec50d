# The decks of last-move cards. A card is played as an ability of the voted-out player.

godfather:
  silence-of-the-lambs:
    plays:
      - name: silence-of-the-lambs
        public: true
        inputs: [{seats: not self, count: 2}]
        effects:
          - do: mafia-delay
            rank: 1
            then:
              - {do: grant, lasts: 1, trait: {is: muted, seen_by: all}}
              - {do: notify, notice: silenced, tell: all}
  identity-reveal:
    plays: [{name: identity-reveal, inputs: [], effects: [reveal]}]
  handcuffs:
    plays:
      - name: handcuffs
        public: true
        effects: [{do: grant, after: 1, lasts: 1, trait: {is: blocked, seen_by: all}}]
  face-off:
    plays:
      - name: face-off
        effects:
          - mafia-face-off
          - {do: grant, to: self, trait: {is: label, name: beyond-return}}
  beautiful-mind:
    needs: not (side:citizens or side:mafia)
    plays:
      - name: beautiful-mind
        requires: side:nostradamus
        inputs: []
        effects:
          - revive
          - {do: lift, marks: [night-immunity]}
          - {do: notify, notice: spared, tell: all}
      - name: beautiful-mind
        public: true
        effects:
          - {do: revive, if: not (side:citizens or side:mafia), to: self}
          - {do: notify, notice: spared, tell: all, if: not (side:citizens or side:mafia), to: self}
          - {do: attack, kind: role-guess, unstoppable: true, if: not (side:citizens or side:mafia)}

mafia-nights:
  insomnia:
    plays: [{name: insomnia, inputs: [], effects: [mafia-skip-night]}]
  final-shot:
    only: night_kill
    plays:
      - name: final-shot
        effects:
          - {do: mafia-delay, until: night, then: [{do: attack, kind: final-shot}]}
          - {do: grant, to: group:mafia, after: 1, lasts: 1, trait: {is: label, name: disarmed}}
  beautiful-mind:
    plays:
      - name: beautiful-mind
        public: true
        inputs: [{seats: not self}, {name: role, roles: not (Plain and side:citizens)}]
        effects:
          - do: mafia-guess-role
            then: [{do: revive, to: self}, {do: notify, notice: spared, tell: all, to: self}]
  green-mile:
    only: day:trial
    plays:
      - name: green-mile
        public: true
        effects: [{do: grant, after: 2, lasts: 1, trait: {is: label, name: green-mile, seen_by: all}}]
  red-carpet:
    only: day:trial
    plays:
      - name: red-carpet
        public: true
        effects: [{do: grant, after: 2, lasts: 1, trait: {is: label, name: red-carpet, seen_by: all}}]
  big-lie:
    only: human_host
    plays: [{name: big-lie, inputs: []}]
  vertigo:
    plays:
      - name: vertigo
        public: true
        effects:
          - {do: grant, after: 1, lasts: 1, trait: {is: blocked, seen_by: all}}
          - {do: grant, after: 2, lasts: 1, trait: {is: vote-weight, name: dizzy, exactly: 0, seen_by: all}}
          - {do: notify, notice: vertigo}
