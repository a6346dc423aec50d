name: Protection comes first, and spends nothing
ruleset: witchhunt
seats: {A: gambler, B: martyr, N: nurse, K: king, W: [fanatic, witch]}
extras: {fanatic: 4}
steps:
  - [A, use, odd]
  - [N, use, gambler]
  - [B, use, A]
  - until: night 1
  - [K, use, C, D, E, F]
  - [C, court, A]
  - [D, court, A]
  - [E, court, A]
  - [W, kill, A]
  - until: day 2
  - expect: {dead: [], holds: {A: mark:extra-lives}, told: {C: ["but alive: A."]}}
---
name: An extra life comes before the Martyr
ruleset: witchhunt
seats: {A: gambler, B: martyr, N: nurse, W: [fanatic, witch]}
extras: {fanatic: 4}
steps:
  - [A, use, even]
  - [N, use, gambler]
  - [B, use, A]
  - until: night 1
  - [W, kill, A]
  - until: day 2
  - expect: {dead: [], holds: {A: not mark:extra-lives}, told: {C: ["but alive: A."]}}
---
name: The Martyr comes last
ruleset: witchhunt
seats: {A: gambler, B: martyr, N: nurse, K: king, W: [fanatic, witch]}
extras: {fanatic: 4}
steps:
  - [A, use, even]
  - [N, use, gambler]
  - [B, use, A]
  - until: night 1
  - [K, use, C, D, E, F]
  - [C, court, A]
  - [D, court, A]
  - [E, court, A]
  - [W, kill, A]
  - until: day 2
  - expect:
      dead: [B]
      told: {C: [B is dead, "but alive: A."]}
      explained: [A spent an extra life, the Martyr stepped in, B fell to a sacrifice]
---
name: Whoever survives one attack and dies of the next is listed only as dead
ruleset: witchhunt
start: night 1
seats: {A: survivalist, H: wizard, W: [fanatic, witch]}
extras: {fanatic: 3}
steps:
  - [W, kill, A]
  - [H, use, A]
  - until: day 2
  - expect: {deaths: [A], not_told: {B: [but alive]}}
---
name: A player killed in the Night still has their attack carried out
ruleset: witchhunt
start: night 1
seats: {H: wizard, X: [wizard, witch], W: [fanatic, witch]}
extras: {fanatic: 3}
steps:
  - [W, kill, H]
  - [X, kill, H]
  - [X, use, H]
  - [H, use, A]
  - until: day 2
  - expect: {deaths: [H, A]}
---
name: A host's own roles meet the usual defences
ruleset: witchhunt
start: night 1
define:
  roles:
    doctor:
      side: village
      categories: [Defense]
      abilities: [{name: save, effects: [protect]}]
    gunman:
      side: village
      categories: [Offense]
      abilities: [{name: shoot, effects: [attack]}]
  wording: {role-doctor: Doctor, role-gunman: Gunman, ability-save: Save, ability-shoot: Shoot}
seats: {D: doctor, G: gunman, S: survivalist, W: [fanatic, witch]}
extras: {fanatic: 2}
steps:
  - [D, use, A]
  - [W, kill, A]
  - [G, use, S]
  - until: day 2
  - expect: {dead: [], told: {B: ["but alive: S and A"]}}
