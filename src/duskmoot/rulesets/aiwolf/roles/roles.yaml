villager:
  side: village
  categories: [Human]

seer:
  side: village
  icon: eye
  categories: [Human]
  abilities:
    - name: divine
      effects: [{do: check, asks: Werewolf, quality: werewolf}]

medium:
  side: village
  icon: ghost
  categories: [Human]
  abilities:
    - name: commune
      when: dusk
      inputs: [{seats: died:vote and died-last-phase, among: dead}]
      effects: [{do: check, asks: Werewolf, quality: werewolf}]

bodyguard:
  side: village
  icon: shield
  categories: [Human]
  abilities:
    - name: guard
      requires: number > 0
      effects: [{do: protect, against: [bite]}]

werewolf:
  side: wolves
  icon: paw-print
  categories: [Werewolf]

possessed:
  side: wolves
  icon: drama
  categories: [Human]
