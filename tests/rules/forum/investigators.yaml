name: A Cop learns whether a player is town, and is fooled by a Godfather and a Miller
ruleset: forum
start: night 1
seats: {A: godfather, B: miller, C: serial-killer, D: cop, E: cop, F: cop, G: cop}
extras: {townie: 4}
steps:
  - [D, use, A]
  - [E, use, B]
  - [F, use, C]
  - [G, use, D]
  - until: day 2
  - expect: {told: {D: [A is town], E: [B is not town], F: [C is not town], G: [D is town]}}
---
name: A Rolecop learns the role without the side
ruleset: forum
start: night 1
seats: {A: goon, B: [roleblocker, mafia, 1-shot], C: rolecop, D: rolecop, E: rolecop}
extras: {townie: 4}
steps:
  - [C, use, A]
  - [D, use, B]
  - [E, use, F]
  - until: day 2
  - expect:
      told: {C: [A is vanilla], D: [Roleblocker, 1-shot], E: [F is vanilla]}
      not_told: {D: ["B’s role: Mafia", "Modifiers: Mafia"]}
---
name: A Rolecop sees through a Godfather and a Miller
ruleset: forum
start: night 1
seats: {A: godfather, B: miller, C: rolecop, D: rolecop}
extras: {townie: 4}
steps:
  - [C, use, A]
  - [D, use, B]
  - until: day 2
  - expect: {told: {C: ["A’s role: Godfather"], D: ["B’s role: Miller"]}}
---
name: A Gunsmith finds the mafia's guns, but for a Doctor's
ruleset: forum
start: night 1
seats: {A: godfather, B: mafia doctor, C: 1-shot vigilante, D: serial-killer, E: gunsmith, F: gunsmith, G: gunsmith, H: gunsmith, I: gunsmith}
extras: {townie: 4}
steps:
  - [E, use, A]
  - [F, use, B]
  - [G, use, C]
  - [H, use, D]
  - [I, use, E]
  - until: day 2
  - expect:
      told: {E: [A has a gun], F: [B has no gun], G: [C has a gun], H: [D has no gun], I: [E has a gun]}
---
name: A Neapolitan tells a Townie from a Goon and from a power
ruleset: forum
start: night 1
seats: {A: goon, B: neapolitan, C: neapolitan, D: neapolitan}
extras: {townie: 4}
steps:
  - [B, use, A]
  - [C, use, B]
  - [D, use, E]
  - until: day 2
  - expect: {told: {B: [A is not a Townie], C: [B is not a Townie], D: [E is a Townie]}}
---
name: A blocked Tracker gets no result, and a blocked player went nowhere
ruleset: forum
start: night 1
seats: {A: mafia roleblocker, B: tracker, C: tracker}
extras: {townie: 4}
steps:
  - [A, use, B]
  - [B, use, A]
  - [C, use, B]
  - until: day 2
  - expect: {told: {B: [no result], C: [B went nowhere]}, not_told: {C: [no result]}}
---
name: A Tracker sees both visits of a mafioso, and of a Bus Driver
ruleset: forum
start: night 1
seats: {A: mafia rolecop, B: bus-driver, C: tracker, D: tracker}
extras: {townie: 4}
steps:
  - [A, kill, F]
  - [A, use, E]
  - [B, use, G, H]
  - [C, use, A]
  - [D, use, B]
  - until: day 2
  - expect: {told: {C: [A visited E and F], D: [B visited G and H]}}
---
name: Watchers see each other, but not themselves
ruleset: forum
start: night 1
seats: {A: goon, B: watcher, C: watcher}
extras: {townie: 4}
steps:
  - [A, kill, D]
  - [B, use, D]
  - [C, use, D]
  - until: day 2
  - expect: {told: {B: [D was visited by A and C.], C: [D was visited by A and B.]}}
---
name: A Follower and a Voyeur learn kinds of action
ruleset: forum
start: night 1
seats: {A: goon, B: jailkeeper, C: follower, D: voyeur}
extras: {townie: 4}
steps:
  - [A, kill, E]
  - [B, use, E]
  - [C, use, A]
  - [D, use, E]
  - until: day 2
  - expect: {told: {C: [killing], D: ["killing, protective, and blocking"]}}
---
name: A Motion Detector senses either, but not their own visit
ruleset: forum
start: night 1
seats: {A: goon, B: motion-detector, C: motion-detector, D: motion-detector}
extras: {townie: 4}
steps:
  - [A, kill, E]
  - [B, use, A]
  - [C, use, E]
  - [D, use, F]
  - until: day 2
  - expect: {told: {B: [was motion around A], C: [was motion around E], D: [no motion around F]}}
---
name: An action that merely fails has still visited
ruleset: forum
start: night 1
seats: {A: goon, B: commuter, C: tracker, D: watcher}
extras: {townie: 4}
steps:
  - [A, kill, B]
  - [B, use]
  - [C, use, A]
  - [D, use, B]
  - until: day 2
  - expect: {dead: [], told: {C: [A visited B], D: [no result]}}
---
name: A Tracker sees where an action landed
ruleset: forum
start: night 1
seats: {A: goon, B: bus-driver, C: tracker}
extras: {townie: 4}
steps:
  - [A, kill, D]
  - [B, use, D, E]
  - [C, use, A]
  - until: day 2
  - expect: {dead: [E], told: {C: [A visited E.]}}
