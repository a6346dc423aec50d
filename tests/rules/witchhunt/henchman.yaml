name: The Henchman has two separate channels, whatever the side
ruleset: witchhunt
seats: {A: [henchman, witch], B: inquisitor, C: oracle}
steps:
  - expect:
      speaks:
        A: [public, coven, inquisition, sanctum]
        B: [public, inquisition]
        C: [public, sanctum]
      groups: {inquisition: [A, B], sanctum: [A, C]}
      told: {A: [B’s role is Inquisitor, C’s role is Oracle]}
---
name: The Henchman gets a copy of what each learns, and they do not
ruleset: witchhunt
start: night 1
seats: {A: [henchman, witch], B: [inquisitor, spy], C: oracle, V: fanatic}
steps:
  - [B, use, V]
  - until: day 2
  - expect:
      told: {A: [V is a plain Villager, "V’s role: Defense"]}
      not_told: {B: [plain Villager], C: ["V’s role"]}
