## The options that every ruleset has. `table-OPTION` tells the players of one that is on.

option-whispers = Whispers
option-whispers-help = By day, a living player can write to one other.
option-whispers-off = Off
option-whispers-announced = With a public notice
option-whispers-silent = Without a notice
option-wills = Last wills
option-wills-help = Each player can leave a text, which is shown with their death.
option-post_cap = Most posts by one player in a phase
option-post_cap-help = With 0 there is no cap. Votes and private chats do not count.
option-post_cap-0 = No cap
option-post_cap_lift_minutes = Minutes before the deadline when the cap lifts
option-post_cap_lift_minutes-help = With 0 it never does. In a day that is no longer than this, it lifts for the last fifth.
option-anonymous = Anonymous seats
option-anonymous-help = The seats are shuffled, and everybody has a made-up name until the game ends.
option-lock_votes = Lock votes when one mistake could lose the game
option-lock_votes-help = It goes by what the whole table knows, so it gives nothing away.
option-role_messages = Role messages to copy
option-role_messages-help = Each player’s role and results, ready to paste into a private message on a forum.

rules-post-table = At this table
table-whispers-announced = By day, living players can whisper to one another. Everybody is told who whispered to whom.
table-whispers-silent = By day, living players can whisper to one another. No other player is told.
table-wills = A player’s last will is shown with their death.
table-post_cap =
    { $cap ->
        [one] Each player has one public post in a phase.
       *[other] Each player has { $cap } public posts in a phase.
    }{ $minutes ->
        [0] { "" }
        [one] { " " }The cap lifts a minute before the deadline, or for the last fifth of a day that is no longer.
       *[other] { " " }The cap lifts { $minutes } minutes before the deadline, or for the last fifth of a day that is no longer.
    }
table-anonymous = Seats are shuffled and anonymous. The real names are shown when the game ends.
table-lock_votes = Votes cannot be changed on a day when, for all the table knows, one mistake could lose the game.
table-role_messages = Each player’s role message can be copied for a forum, by that player or by a host who sees every secret.

channel-whispers = Whispers
whispered = { $seat } whispers to { $to }.
push-whisper = You have a new message.
will-read = { $seat }’s last will: { $words }
votes-locked = One mistake could lose the game, so votes are now locked.
votes-are-final = Votes are locked: once cast, a vote cannot be changed.
name-revealed = { $former } was { $name }.
seat-changed-hands = { $former } had { $seat }’s seat before being replaced.
somebody-replaced = { $by } has replaced a player.
copy-role-message = { $title }: role message for { $seat }
copy-results = { $title }, { $phase }: for { $seat } alone

refused-no-whispers = This game has no whispers.
refused-cannot-whisper = You cannot whisper now. Whispers are for the living, by day.
refused-whisper-to-whom = Say whom the whisper is for: /w, a player’s name or number, and your words. Nothing was sent.
refused-too-many-whispers = You have sent the { $limit } whispers that one phase allows.
refused-no-wills = This game has no last wills.
refused-will-is-sealed = A will cannot be changed once its writer is out.
refused-post-cap = You have reached this phase’s cap on posts, which is { $cap }. You can still vote.
refused-anonymous = That would give away who is in an anonymous seat.
refused-anonymous-host = Stop hosting first, or your leaving would show which seat was yours.
refused-no-role-messages = This game has no role messages to copy.
refused-not-a-resolver = That is only for a game whose thread is on another site.
refused-vote-in-the-thread = This game’s votes are cast in its own thread.
refused-not-day = A day’s result can only be entered by day.
refused-somebody-must-go = These rules vote somebody out today. Choose who.
refused-cannot-be-voted-out = These rules do not let { $seat } be voted out now.
