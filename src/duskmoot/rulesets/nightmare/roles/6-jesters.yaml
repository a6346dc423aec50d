jester:
  side: jesters
  icon: drama
  house: true
  attributes: &fool {nature: non-human, faith: believer, recruitment: "yes"}
  abilities:
    - name: set-up
      aliases: [frame]
      tags: [remote, unreported]
      effects: [{do: nightmare-plant, count: 2}]

joker:
  side: jesters
  icon: spade
  house: true
  attributes: *fool
  abilities:
    - name: borrowing
      aliases: [borrow]
      slot: night
      tags: [unreported]
      inputs:
        - {name: lender, seats: lender, among: dead}
        - {seats: not self}
      effects: [{do: nightmare-borrow, reuse: $joker_reuse}]
