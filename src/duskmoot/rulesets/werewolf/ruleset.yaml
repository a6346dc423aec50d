options:
  day_seconds: {default: 720, timer: true}
  short_day_seconds: {default: 520, timer: true}
  night_seconds: {default: 120, timer: true}
  first_phase: {default: night, choices: [night, day]}
  abstain: {default: restricted, choices: [restricted, free, "off"]}
  plurality: {default: false}
  reveal: {default: "on", choices: ["on", team, "off", random]}
  tally: {default: default, choices: [default, exact, team, "off", random]}
  cover: {default: villager, choices: [villager, cultist]}
  wolfchat_by_day: {default: true}
  wolfchat_by_night: {default: true}
  wolfchat_for: {default: all, choices: [all, listeners, wolves]}
  traitor_outside: {default: false, if: not wolfchat_for:all}
  victory: {default: usual, choices: [usual, cultists, guards]}
  lovers_win: {default: false}
  all_dead_win: {default: false}
  redeal: {default: false}
  totems: {default: usual, choices: [usual, aleatoire, guardian, mudkip, random], if: role:shaman or role:wolf-shaman or role:crazed-shaman or role:amnesiac or redeal}
  one_bullet: {default: false, if: role:gunner or role:sharpshooter or role:wolf-gunner or role:amnesiac or redeal}
  gunner_hit: {default: 75, most: 100, if: role:gunner}
  gunner_lethal: {default: 20, most: 100, if: role:gunner}
  gunner_explodes: {default: 5, most: 100, if: role:gunner}
  wolf_gunner_hit: {default: 70, most: 100, if: role:gunner or role:sharpshooter or role:wolf-gunner or role:amnesiac or redeal}
  wolf_gunner_lethal: {default: 60, most: 100, if: role:gunner or role:sharpshooter or role:wolf-gunner or role:amnesiac or redeal}

# The pack attacks after everybody else, and a vigilante's guilt comes last of all.
stages: [seating, block, redirect, protect, inspect, convert, attack, pack, guilt, revive, late, morning]

sides:
  village: {icon: house}
  wolves: {icon: paw-print, hostile: true}
  neutral: {icon: scale}
  vampires: {icon: droplet, hostile: true}
  # No role starts on these. They name the wins that are taken from the teams.
  fool: {icon: party-popper}
  demoniac: {icon: flame}
  monster: {icon: skull}
  piper: {icon: music}
  succubi: {icon: heart}
  lovers: {icon: heart-handshake}
  everybody: {icon: users}

categories:
  Wolfteam: {family: team, side: wolves}
  Village: {family: team, side: village}
  Neutral: {family: team, side: neutral}
  Hidden: {family: team, side: village}
  Cursed: {}
  Innocent: {}
  Killer: {}
  Nocturnal: {}
  Safe: {}
  Spy: {}
  Intuitive: {}
  Team Switcher: {}
  Win Stealer: {needs: [Neutral]}
  Wolf: {needs: [Wolfteam]}
  Wolfchat: {needs: [Wolfteam]}

conditions:
  killing wolf: Wolf and Killer
  vampire: side:vampires and Killer
  susceptible: not vampire and not mark:immunized
  inner circle: Wolf or (mark:insider and not traitor_outside)
  in wolfchat: Wolfchat and (inner circle or not wolfchat_for:wolves)
  packmate: group:wolfchat and actor(group:wolfchat)
  sees curses: in wolfchat or mark:curser
  martyr: died:vote and mark:martyr
  martyr fell: total(martyr) > 0
  village safe: count(Wolf or vampire) = 0
  parity: 2 * count(Wolfchat and counted) >= count(counted)
  wolves prevail: parity and count(vampire and counted) = 0
  vampires prevail: >-
    2 * count(vampire and counted) >= count(counted) and count(Wolfchat and counted) = 0
  guards overrun: count(mark:guard) = 0 and parity
  village has won: >-
    victory:usual and village safe
    or victory:guards and count(Wolf) = 0 and not guards overrun
    or victory:cultists and (count(Wolf) = 0 or count(Village) > 0
    and (count(role:cultist) = 0 or 2 * count(Village) >= count(counted)))
  wolves have won: >-
    victory:usual and wolves prevail
    or victory:cultists and count(Village) = 0
    or victory:guards and (guards overrun
    or count(counted and not Wolfchat and not mark:guard) = 0
    and count(counted and Wolfchat) = count(counted and mark:guard))
  no outsider: count(hostile-side and not side:wolves and not side:vampires) = 0

groups:
  wolfchat:
    members: in wolfchat
    knows: roles
    chat_if: >-
      (inner circle or wolfchat_for:all)
      and (day and wolfchat_by_day or night and wolfchat_by_night)
    shares_choices: true
    waits_for: agreement
    abilities:
      - name: kill
        team: wolfchat
        requires: killing wolf and pack kills > 0
        optional: false
        inputs: [{seats: not group:wolfchat}]
        effects: [werewolf-raid]
      - name: briefing
        when: start
        blockable: false
        inputs: []
        effects:
          - {do: find, asks: holds:cursed-villager, quality: cursed, piercing: true, if: count(holds:cursed-villager and not self) > 0}
          - {do: count, asks: role:minion, quality: minions, piercing: true, if: Wolf and count(role:minion) > 0}
        requires: count(holds:cursed-villager and not self) > 0 or (Wolf and count(role:minion) > 0)
      - name: appetite
        when: dusk
        requires: killing wolf and pack kills != 1
        blockable: false
        inputs: []
        effects:
          - {do: notify, notice: pack-ill, if: pack kills = 0}
          - {do: notify, notice: pack-angry, if: pack kills = 2}
  vampires:
    members: vampire
    knows: roles
    shares_choices: true
  succubi:
    members: role:succubus
    knows: roles
    chat: []
  charmed:
    chat: []
  dead:
    members: not haunting
    dead: true

waking:
  - matchmaker
  - clone
  - wild-child
  - seer
  - oracle
  - augur
  - prophet
  - harlot
  - succubus
  - guardian-angel
  - bodyguard
  - shaman
  - crazed-shaman
  - group:wolfchat
  - alpha-wolf
  - doomsayer
  - werecrow
  - wolf-shaman
  - hag
  - sorcerer
  - warlock
  - vampire
  - hunter
  - vigilante
  - dullahan
  - vengeful-ghost
  - assassin
  - piper
  - turncoat
  - master-of-teleportation

phases:
  night:
    - {step: werewolf-dusk, name: nightfall}
    - {step: werewolf-reckoning, name: reckoning}
    - {step: moment, name: dusk}
    - {step: actions, title: werewolf-hunt}
    - {step: werewolf-dawn, name: resolve}
  day:
    # The dead are named before their deaths set anything off, unlike in the step `dawn`.
    - step: steps
      name: dawn
      if: not just-dealt
      steps:
        - {step: werewolf-news, name: news}
        - announce-deaths
        - {step: due, name: delays, until: dawn}
        - deaths
        - {step: werewolf-morning, name: morning}
    - {step: deaths, name: morning-deaths}
    - {step: werewolf-reckoning, name: reckoning}
    - {step: werewolf-daybreak, name: daybreak}
    - check-win
    - step: werewolf-poll
      name: vote
      title: werewolf-day-vote
      window: day
      aliases: [lynch]
      candidates: anyone
      abstain: abstain:free or abstain:restricted and number > 1 and not abstained
      closes_at: majority
      tie: [{by: all, if: plurality and count(not chosen:tied) > 0}]
    - {step: werewolf-lynch, name: eliminate}

death:
  shows: {role: roles revealed, side: teams revealed}

# The first line that holds decides. `counted` leaves out the absent while the vote is open.
wins:
  - {if: martyr fell, sides: [fool], also: martyr}
  - {if: all_dead_win and living = 0, sides: [everybody], also: anyone}
  - {if: lovers_win and lovers alone, sides: [lovers], also: alive and mark:lover}
  - if: not victory:guards and count(role:demoniac) > 0 and village safe and no outsider
    sides: [demoniac]
    also: role:demoniac
  - if: >-
      count(role:monster) > 0 and no outsider
      and (village has won or wolves have won or victory:usual and vampires prevail)
    sides: [monster]
    also: role:monster
  - if: count(role:piper) > 0 and count(not role:piper and not mark:charmed) = 0
    sides: [piper]
    also: role:piper
  - if: daylight and living > 0 and count(not role:succubus and not mark:entranced) = 0
    sides: [succubi]
    also: role:succubus or mark:entranced
  - {if: victory:usual and village safe and count(counted) = 0 and no outsider}
  - {if: victory:cultists and count(Wolf or Village) = 0 and no outsider}
  - {if: village has won and no outsider, sides: [village]}
  - {if: wolves have won and no outsider, sides: [wolves]}
  - {if: victory:usual and vampires prevail and no outsider, sides: [vampires]}
  - {if: quiet >= 10}
