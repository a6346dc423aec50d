options:
  meeting_seconds: {default: 60, timer: true}
  night_seconds: {default: 30, timer: true}
  turn_seconds: {default: 60, timer: true}
  tie_seconds: {default: 30, timer: true}
  vote_seconds: {default: 30, timer: true}
  win_points: {default: "1", choices: ["0", "0.5", "1", "2", "3", "4"]}
  best_move_two: {default: "0.25", choices: &part ["0", "0.1", "0.2", "0.25", "0.3", "0.4", "0.5", "0.6", "0.7", "0.8", "1"]}
  best_move_three: {default: "0.5", choices: *part}
  extra_points: {default: "0.7", choices: *part}

sides:
  red: {icon: users}
  black: {icon: venetian-mask, hostile: true}

groups:
  black:
    members: side:black
    knows: roles
    chat: [night]
    chat_if: number = 0
    decides: unanimous
    blind: true
    abilities:
      - name: kill
        team: black
        inputs: [{seats: anyone}]
        effects: [{do: attack, kind: shot}]

waking: [group:black, don, sheriff]
begins: night 0

phases:
  night:
    - {step: check-win, if: quiet >= 6}
    - step: actions
      name: meeting
      if: number = 0
      title: meeting
      window: meeting
      fixed_time: true
      seconds: $meeting_seconds
    - step: steps
      name: shooting
      if: number > 0
      steps:
        - {step: moment, name: dusk}
        - actions
        - {step: actions, name: best-move, if: number = 1 and total(dead) < 2, window: best-move, fixed_time: true}
        - resolve
  day:
    - {step: dawn, if: number > 1}
    - {step: speeches, opener: rotate, nominate: nominees, window: day}
    - step: poll
      name: vote
      if: number > 1 or count(chosen:nominees) > 1
      main: true
      seconds: $vote_seconds
      candidates: chosen:nominees
      unopposed: true
      uncast: last
      tie:
        - by: runoff
          repeat: true
          before: [{step: speeches, speakers: chosen:tied, seconds: $tie_seconds}]
        - motion
    - eliminate

death:
  last_words: anyone
  wins_first: true

conditions:
  made a best move: side:red and not unspent:best-move

judging:
  fouls:
    - {at: 3, effects: [{do: grant, trait: {is: lost-turn, seen_by: all}}]}
    - {at: 4, effects: [send-off, cancel-vote]}
  points:
    - {name: win, worth: $win_points, winners: true}
    - {name: best-move, worth: $best_move_two, to: made a best move and total(mark:named and side:black) = 2}
    - {name: best-move, worth: $best_move_three, to: made a best move and total(mark:named and side:black) = 3}
  extra: $extra_points

wins:
  - if: count(hostile-side) = 0
    sides: [red]
  - if: count(side:black) >= count(side:red) and count(hostile-side and not side:black) = 0
    sides: [black]
  - if: quiet >= 6
