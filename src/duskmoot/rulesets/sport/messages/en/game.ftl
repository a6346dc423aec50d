ruleset-sport = Sport Mafia
ruleset-sport-about = Tournament Mafia for ten: one-minute speeches, nominations, a blind shot at night, and a judge who gives fouls and points.

seat-by-number = #{ $number } { $name }

side-red = Red
side-black = Black
group-black = the black team
channel-black = Black team

option-meeting_seconds = The black team’s meeting
option-tie_seconds = A speech after a tie
option-win_points = Points for a win
option-best_move_two = Points for a best move with two black players
option-best_move_three = Points for a best move with three
option-extra_points = The most that the judge may add or take

## Play

step-meeting = The black team meets, for the only time.
step-night = Night. The black team shoots, and the Don and the Sheriff check.
step-best-move = The night’s victim, if there is one, may make a best move.
step-last-words = { $seat } has a last minute.
step-poll-vote = Vote on the nominees. A vote that is not cast goes to the last of them.
step-moving = Do { $seats } all leave? It takes { $needed } votes.

ability-kill = Shoot
ability-check = Check
ability-best-move = Best move
prompt-kill = Whom do you shoot? It is a miss unless your whole team names the same player.
prompt-check = Whom do you check?
prompt-best-move = Which three players are black?
prompt-motion = Do they all leave?
pass-vote = Keep my hand down
pass-runoff = Keep my hand down

trait-when-night-best-move = has a best move if shot on night 1
trait-when-day-last-words = may make it in the last minute
mark-named = named in the best move
trait-grants-named = names three suspects
points-best-move = Best move
quality-black = black
quality-sheriff = the Sheriff
kill-shot = the black team’s shot

nobody-died = The black team has missed.
used-best-move = { $seat } makes a best move: { $targets }.

## The narrator

narrate-wake-group-black = The black team is called.
narrate-sleep-group-black = The black team sleeps.
narrate-pass-kill = A miss
narrate-step-moving = Who is for { $seats } all leaving? Raise your hand.
narrate-wake-role-don = The Don wakes, and looks for the Sheriff.
narrate-sleep-role-don = The Don sleeps.
narrate-wake-role-sheriff = The Sheriff wakes, and checks a player.
narrate-sleep-role-sheriff = The Sheriff sleeps.

## The rules post

rules-post-vote = In your own speech you may nominate one player. Only nominees are voted on, and a vote that is not cast goes to the last of them. The tied speak again and are run off. If the same players tie again, more than half of the table can remove them all.
rules-post-win-red = Red wins when no black player lives.
rules-post-win-black = Black wins when they are at least as many as red.
rules-post-draw = Three nights and their days with no exit are a draw.
