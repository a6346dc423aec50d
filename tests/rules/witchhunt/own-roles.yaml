name: Lives of one's own and given ones are counted together, and a lone target is robbed for the user
ruleset: witchhunt
start: night 1
define:
  roles:
    cat:
      side: village
      categories: [Defense]
      passives: [{is: extra-lives, charges: 2}]
    vampire:
      side: village
      categories: [Hybrid]
      abilities: [{name: steal, stage: theft, effects: [steal-life]}]
  wording: {role-cat: Cat, role-vampire: Vampire}
seats: {C: cat, V: vampire, N: nun, W: [fanatic, witch]}
steps:
  - [N, use, C]
  - [V, use, C]
  - [W, kill, C]
  - until: day 2
  - expect:
      told:
        C: ["Extra lives now: 3", "Extra lives now: 2", "Extra lives now: 1"]
        V: ["Extra lives now: 1", went from C to V]
---
name: A blocked Priest learns nothing, and feeds no Fanatic
ruleset: witchhunt
start: night 1
define:
  roles:
    jailer:
      side: village
      categories: [Hybrid]
      abilities: [{name: jail, effects: [{do: block, tells: true}]}]
  wording: {role-jailer: Jailer, ability-jail: Jail}
seats: {J: jailer, P: priest, W: [fanatic, witch]}
steps:
  - [J, use, P]
  - [P, use, W]
  - until: day 2
  - expect:
      told: {P: [P’s power was blocked]}
      not_told: {P: [in the Coven]}
      holds: {W: not mark:extra-lives}
