name: C9++
description: MafiaScum's setup for thirteen. Seven letters are drawn in secret, and they decide the town's powers, the mafia's, and whether there is a Serial Killer.
ruleset: forum
min_players: 13
max_players: 13
options: {multitasking: false, mason_pairs: true}
draws: 7
letters:
  T:
    weight: 50%
    0-2: [goon, mafia roleblocker, godfather]
    3-4: [goon(2), mafia roleblocker]
    5+: [goon, godfather]
    odd: [1-shot bulletproof serial killer]
  C:
    weight: 15%
    1: [1-shot cop]
    2: [cop]
    3: [cop, 1-shot cop]
    4: [cop(2)]
    5: [cop(2), 1-shot cop]
    6+: [cop(3)]
  D:
    weight: 10%
    1: [doctor]
    2: [doctor, 1-shot doctor]
    3: [doctor(2)]
    4: [doctor(2), 1-shot doctor]
    5+: [doctor(3)]
  V:
    weight: 10%
    1: [1-shot vigilante]
    2: [vigilante]
    3: [vigilante, 1-shot vigilante]
    4: [vigilante(2)]
    5+: [vigilante(2), 1-shot vigilante]
  M:
    weight: 10%
    1: [innocent child]
    2: [mason(2)]
    3: [mason(2), innocent child]
    4: [mason(3)]
    5+: [mason(4)]
  B:
    weight: 5%
    1: [roleblocker]
    2: [roleblocker, 1-shot roleblocker]
    3: [roleblocker(2)]
    4+: [roleblocker(2), 1-shot roleblocker]
