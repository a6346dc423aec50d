## Fouls and points

fouled = { $seat } gets foul no. { $count }.
awarded = The judge’s points for { $seat }: { $points }.
vote-cancelled = Today’s vote is cancelled.
ability-foul = Foul
kill-fouls = the judge’s ruling
mark-fouls = fouls: { $charges }
mark-lost-turn = loses a speech
mark-silent-turn = silent this turn
trait-grants-lost-turn = costs the player’s next speech
trait-sends-off = puts the player out
trait-cancels-vote = cancels the day’s vote
refused-no-judge = This game has no fouls or points.
refused-award-too-soon = Points are awarded once the game is over.
refused-award-out-of-range = The judge may add or take at most { $most }, with no more than two decimals.

## The protocol sheet

sheet-seat = Seat
sheet-player = Player
sheet-role = Role
sheet-fouls = Fouls
sheet-column = { $phase }: { $what }
sheet-nominations = Nominates
sheet-exits = Out
sheet-total = Points
sheet-games = Games
sheet-all-points = Points in all games
points-win = Win
points-judge = Judge
