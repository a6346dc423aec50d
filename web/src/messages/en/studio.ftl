studio = Studio
studio-about = Write a setup, see what it deals and who wins, then host it.
studio-start-from = Start from a scenario
studio-restore = Bring back my draft
studio-shelf = Drafts set aside
studio-discard = Delete this draft
studio-discarded = The draft is deleted.
studio-text = Setup file
studio-text-hint = Edit it, or paste your own. This device keeps the draft.
studio-checking = Checking…
studio-sound = Ready for { $fewest }–{ $most } players.
studio-sound-for = Ready for { $most } players.
studio-errors =
    { $count ->
        [one] One error to mend.
       *[other] { $count } errors to mend.
    }
studio-error = Error
studio-warning = Warning
studio-line = Line { $line }
studio-stale = These figures are for the last draft that had no errors.
studio-host = Host this setup
studio-host-for = Host this setup for { $count }
studio-deal = Who is dealt
studio-deal-hint = A percentage is the chance that the role is in the game.
studio-deal-sampled = These chances are estimated from sample deals.
studio-keys = Control and Space suggests what can come here. Control and a square bracket indents.
studio-undo = Undo the edit
studio-redo = Redo the edit
studio-outdent = Indent less
studio-indent = Indent more
studio-suggest = Suggestions

course = Course of play
course-begins = It begins with { $phase }.
course-night = Night
course-day = Day
course-death = After a death
course-timed = The players take part
course-off = Switched off
course-show-off = Show the steps that the options switch off
course-in-code = The ruleset’s own code plans this phase.

story = One game
story-about = Bots play your setup, and you read every secret. Each is named after the card they were dealt.
story-play = Play one game
story-another = Play another
story-seats = Seats
story-everything = Show every card, ballot and statement
story-stale = This game was played by an earlier draft.
story-title = Game { $number }, with { $players } players

## Win rates. $policy is a bot's name, such as “reasoning”.

balance = Balance
balance-estimate = Estimated balance
balance-chart = Each side’s win rate by the number of players, with 95% intervals
balance-interval = { $low }–{ $high }
balance-games =
    { $games ->
        [one] One game
       *[other] { $games } games
    } with { $players } players. Ranges are 95% intervals.
balance-unplayed = The bots have no estimate for { $players } players yet.
balance-caveat = Played by { $policy ->
        [reasoning] average bots
       *[other] “{ $policy }” bots
    }. Bots are not people: talk changes everything, so take this as a guide.
balance-playing = Bots are playing…
balance-done = All games played.
balance-out-of-time = Stopped at the time limit.
balance-failed = The bots could not finish a game of this setup.
