options:
  day: {default: trial, choices: [trial, plurality, majority]}
  threshold: {default: half, choices: [half, low, majority, table], if: day:trial}
  tie: {default: lot, choices: [lot, nobody], if: not day:majority or role:interrogator}
  final_vote: {default: secret, choices: [secret, open], if: day:trial}
  status_inquiries: {default: 2, most: 5, if: day:trial}
  challenges: {default: true, if: day:trial}
  introductions: {default: day-first, choices: [day-first, night-first, none], if: day:trial}
  reveal_on_exit: {default: nothing, choices: [nothing, side, role]}
  last_move_deck: {default: none, choices: [none, godfather, mafia-nights]}
  human_host: {default: false, if: last_move_deck:mafia-nights}
  sniper_bullets: {default: unlimited, choices: [unlimited, 1, 2], if: role:sniper}
  doctor_self_saves: {default: 1, choices: [0, 1, 2], if: role:doctor or role:dr-watson}
  doctor_targets: {default: 1, choices: [1, 2], if: role:doctor}
  bomb_codes: {default: 3, choices: [3, 4], if: role:bomber}
  interrogation_can_be_stopped: {default: true, if: role:interrogator and (role:mayor or role:judge)}
  friendly_fire: {default: false, if: night_kill}
  chaos: {default: false}
  first_phase: {default: day, choices: [day, night], if: not day:trial}
  night_kill: {default: true}
  mafia_win: {default: parity, choices: [parity, majority]}
  citizens_win_at: {default: 0, choices: [0, 1]}
  end_day_early: {default: false, if: not day:trial}
  day_seconds: {default: 300, timer: true, if: not day:trial}
  turn_seconds: {default: 40, timer: true, if: day:trial}
  challenge_seconds: {default: 20, timer: true, if: day:trial and challenges}
  defense_seconds: {default: 40, timer: true, if: day:trial}
  vote_seconds: {default: 45, timer: true, if: day:trial or chaos}
  last_words_seconds: {default: 30, timer: true, if: day:trial or not last_move_deck:none}
  introduction_seconds: {default: 30, timer: true, if: day:trial and not introductions:none}
  meeting_seconds: {default: 15, timer: true, if: day:trial and not introductions:none}
  pause_seconds: {default: 12, timer: true}

latecomers: true

sides:
  citizens: {icon: users}
  mafia: {icon: venetian-mask, hostile: true}
  zodiac: {icon: moon-star, hostile: true}
  nostradamus: {icon: telescope}
  jack: {icon: ship, hostile: true}

categories:
  Plain: {}      # no power
  Leader: {}     # decides the mafia's shot
  Marksman: {}   # a citizen who shoots at night
  Inquirer: {}   # can be swindled
  Sapper: {}     # a bomb before them is defused
  Pliable: {}    # a negotiation turns them, though they are not plain
  Press: {}      # hears of a negotiation
  Mason: {}      # founds the lodge
  Convener: {}   # founds the circle

conditions:
  introduced: day:trial and not introductions:none
  stoppable: interrogation_can_be_stopped or not interrogation
  under-fire: attacked

groups:
  mafia:
    members: side:mafia
    knows: roles
    chat: [night]
    shares_choices: true
    decides: leader
    led_by: Leader
    abilities:
      - name: kill
        team: mafia
        slot: team-move
        requires: night_kill and not mark:disarmed
        blockable: false
        inputs: [{seats: not group:mafia or friendly_fire and not self}]
        effects: [{do: attack, kind: mafia-shot}]
  lodge: {members: Mason or group:lodge, chat: [night]}
  circle: {members: Convener or group:circle, chat: [night]}

# Exits take effect between `revive` and `late`, and the second call comes after `protect`.
stages:
  [guard, seize, block, enchant, redirect, guess, recruit, protect, inspect, attack, convert, revive, late]

waking:
  - nostradamus
  - researcher
  - guard
  - hostage-taker
  - group:mafia
  - nato
  - saul-goodman
  - negotiator
  - matador
  - magician
  - dr-lecter
  - charlatan
  - mafia-joker
  - bomber
  - swindler
  - zodiac
  - doctor
  - dr-watson
  - detective
  - sniper
  - professional
  - leon
  - commando
  - commander
  - citizen-kane
  - constantine
  - reporter
  - die-hard
  - psychologist
  - gunslinger
  - interrogator
  - freemason
  - ocean
  - jack-sparrow

phases:
  night:
    - step: steps
      name: introduction-night
      if: introduced and number = 0
      steps:
        - {step: mafia-meeting, name: meeting, if: introductions:day-first and not just-dealt}
        - step: actions
          name: opening
          if: usable:opening
          title: mafia-opening-night
          window: opening
          at_once: true
          main: true
          minimum: $meeting_seconds
        - step: actions
          name: short-opening
          if: not usable:opening
          title: mafia-opening-night
          window: opening
          at_once: true
          main: true
          minimum: $meeting_seconds
          seconds: $meeting_seconds
          fixed_time: true
        - {step: resolve, name: resolve-opening}
        - {step: deaths, name: opening-deaths, quietly: true}
    - step: steps
      name: usual-night
      if: not introduced or number > 0
      steps:
        - {step: check-win, name: stalemate, if: quiet >= 6}
        - {step: moment, name: dusk}
        - actions
        - {step: resolve, last: protect}
        - step: mafia-oversee
          name: second-call
          title: mafia-second-call
          window: second-call
          seconds: $pause_seconds
          fixed_time: true
        - {step: due, name: delays, until: night}
        - {step: resolve, name: shots, first: inspect, last: revive}
        - {step: deaths, quietly: true}
        - {step: resolve, name: late, first: late}
        - {step: deaths, name: late-deaths, quietly: true}
  day:
    - step: speeches
      name: introductions
      if: introduced and number = 0
      title: mafia-introduction
      seconds: $introduction_seconds
      challenges: challenges and introductions:night-first
      challenge_title: mafia-opening-challenge
      challenge_seconds: $challenge_seconds
    - step: steps
      name: usual-day
      if: not introduced or number > 0
      steps:
        - step: dawn
          silent_if: introduced and number = 1
          news: [{step: mafia-announce-interrogation, name: interrogation}]
        - step: steps
          name: debate
          if: day:trial
          steps:
            - step: mafia-inquiry
              name: inquiry
              if: inquiries-left > 0 and living < players
              title: mafia-status-inquiry
              seconds: $decision_seconds
              abstain: true
              aliases: [status-inquiry]
            - step: speeches
              title: mafia-turn
              window: day
              opener: lot
              moves_on: 2
              challenges: $challenges
              challenge_title: mafia-challenge
              challenge_seconds: $challenge_seconds
            - step: talk
              name: last-call
              if: usable:day
              title: mafia-last-call
              seconds: $pause_seconds
              main: false
        - {step: mafia-bombs, name: bombs}
        - step: mafia-trust
          name: handshake
          if: chaos and living = 3 and count(hostile-side and not side:mafia) = 0
          title: mafia-handshake
          intent: other
        - step: steps
          name: plurality-day
          if: day:plurality
          steps:
            - step: mafia-poll
              name: vote
              title: mafia-plurality-day
              window: [day, verdict]
              closes_at: deadline
              early: $end_day_early
              tie: [$tie]
              before_count: &veto
                - step: actions
                  name: veto
                  if: usable:verdict and stoppable
                  title: mafia-veto-pause
                  window: verdict
                  seconds: $pause_seconds
                  fixed_time: true
            - &eliminate
              step: eliminate
              before:
                - {step: mafia-draw-cards, name: last-move, if: not last_move_deck:none}
                - step: speeches
                  name: last-words
                  if: day:trial and last_move_deck:none
                  speakers: chosen:vote and doomed
                  title: mafia-last-words
                  seconds: $last_words_seconds
        - step: steps
          name: majority-day
          if: day:majority
          steps:
            - step: mafia-poll
              name: vote
              title: mafia-majority-day
              window: [day, verdict]
              closes_at: majority
              early: $end_day_early
              tie: [$tie]
              before_count: *veto
            - *eliminate
        - step: steps
          name: trial
          if: day:trial
          steps:
            - {step: mafia-set-threshold, name: threshold}
            - step: mafia-poll
              name: first-vote
              if: not interrogation
              title: mafia-first-vote
              main: true
              seconds: $vote_seconds
              candidates: not (self or mark:green-mile or mark:red-carpet)
              most: players
              needs: needed-today
              picks: all
            - {step: mafia-indict, name: indict}
            - step: speeches
              name: defenses
              speakers: chosen:defendants
              title: mafia-defense
              window: defense
              seconds: $defense_seconds
            - step: steps
              name: verdict
              # The trial ends without a word if every defendant has left meanwhile.
              if: count(chosen:defendants) > 0 or total(chosen:defendants) = 0
              steps:
                - step: mafia-final-poll
                  name: vote
                  title: mafia-final-vote
                  window: verdict
                  candidates: not self and chosen:defendants
                  ballots: $final_vote
                  tie: [$tie]
                  before_count: *veto
                - *eliminate

death:
  shows:
    role: reveal_on_exit:role or mark:found-out
    side: not reveal_on_exit:nothing or mark:found-out
  pause: day
  pause_title: mafia-parting
  pause_seconds: $pause_seconds
  pause_comes: last

wins:
  - if: count(side:jack) > 0 and (living <= 3 or count(side:mafia) = 0)
    sides: [jack]
  - if: living <= 2 and count(side:zodiac) > 0
    sides: [zodiac]
  - if: living = 0
  - if: count(side:mafia) <= citizens_win_at and count(hostile-side and not side:mafia) = 0
    sides: [citizens]
    also: mark:with-citizens
  - if: >-
      (mafia_win:parity and 2 * count(side:mafia) >= living
      or mafia_win:majority and 2 * count(side:mafia) > living)
      and count(hostile-side and not side:mafia) = 0
    sides: [mafia]
    also: mark:with-mafia
  - if: quiet >= 6

# Last-move cards. A card is played as an ability of the voted-out player.
decks:
  godfather:
    silence-of-the-lambs:
      plays:
        - name: silence-of-the-lambs
          public: true
          inputs: [{seats: not self, count: 2}]
          effects:
            - do: delay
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
            - {do: delay, until: night, then: [{do: attack, kind: final-shot}]}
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
          intent: help
          public: true
          effects: [{do: grant, after: 2, lasts: 1, trait: {is: label, name: green-mile, seen_by: all}}]
    red-carpet:
      only: day:trial
      plays:
        - name: red-carpet
          intent: harm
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
