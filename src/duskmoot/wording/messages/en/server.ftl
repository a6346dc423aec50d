## What hosts and the server do to a game

host-is-blind = { $name } is a host, and sees no more than anybody else.
host-sees-all = { $name } is a host who sees every secret, and cannot play.
paused = { $by } pauses the game.
resumed = { $by } resumes the game.
abandoned = Nobody has played for a long time. Unless somebody plays or writes, the game will be deleted in { $days ->
        [one] { $days } day
       *[other] { $days } days
    }.
rules-failed = The game has paused itself because its rules failed. Nothing is lost. A host can resume or rewind it.
deadline-moved =
    { $later ->
        [yes]
            { $unit ->
                [day] { $by } adds { $amount } { $amount ->
                        [one] day
                       *[other] days
                    } to the time.
                [hour] { $by } adds { $amount } h to the time.
                [hour-minute] { $by } adds { $amount } h { $minutes } min to the time.
                [minute] { $by } adds { $amount } min to the time.
               *[second] { $by } adds { $amount } s to the time.
            }
       *[no]
            { $unit ->
                [day] { $by } takes { $amount } { $amount ->
                        [one] day
                       *[other] days
                    } off the time.
                [hour] { $by } takes { $amount } h off the time.
                [hour-minute] { $by } takes { $amount } h { $minutes } min off the time.
                [minute] { $by } takes { $amount } min off the time.
               *[second] { $by } takes { $amount } s off the time.
            }
    }
step-closed = { $by } ends the step early.
settings-changed = { $by } changes the room’s settings.
reminders-sent = { $by } reminds everybody who has yet to act.
awaited = The game is waiting for you.
acted-for =
    { $seat ->
        [none] { $by } makes a move for a player.
       *[other] { $by } makes a move for { $seat }.
    }
seat-offered = { $by } is replacing { $name }, who can no longer see or act for that seat.
seat-taken = { $name } takes over from { $former }.
admitted = { $by } lets { $name } into the game.
dismissed = { $by } puts { $name } out of the room.
departed = { $name } leaves the room.
renamed = { $former } is now called { $name }.
mute-changed =
    { $muted ->
        [yes] { $by } mutes { $name }.
       *[no] { $by } lets { $name } speak again.
    }
appointed =
    { $rank ->
        [host] { $by } hands the room over to { $name }.
        [cohost] { $by } makes { $name } a co-host.
       *[guest] { $name } is no longer a co-host, as { $by } decided.
    }
rewound = { $by } rewinds the game to the start of { $phase }. Players may remember what they learned since.
order-settled = The bots on your team will name, each time, the first of these who is still in the game: { $seats }.
idle-warning = Say something, or you will be taken out of the game in { $seconds } s.
idled-out = { $name } has been idle for too long.

## The lobby

lobby-too-few = It takes at least { $needed } players.
lobby-no-fit = No setup fits this number of players.
lobby-problem = { $message }
lobby-plain-roles = These have no ability at a table, and play as plain members of their side: { $roles }.

## Typed commands

typed-verb = !{ $verb }
typed-usage =
    { $verbs_count ->
        [0] You have nothing to do just now.
       *[other] You can type { $verbs }. Name a player by seat number or by the start of their name.
    }
typed-done = Your command has been carried out.
typed-lobby-usage = In the lobby you can type !start, !vote with a setup’s name, and !retract.

## Notifications

push-phase = { $phase } has begun.
push-phase-act = { $phase } has begun, and the game is waiting for you.
push-action = The game is waiting for you.
push-mention = { $name } mentioned you.
push-game-over = The game is over.
push-webhook = The game’s webhook did not take a message. See the host’s desk.

## The calendar

calendar-entry = { $title }: { $what }
calendar-opened = the room was opened
calendar-start = the game starts
calendar-end = { $phase } ends
calendar-step = a deadline in { $phase }

## Texts to copy

copy-title = { $title }
copy-vote-count =
    { $phase ->
        [none] Vote count
       *[other] Vote count, { $phase }
    }
copy-final-count = Final count, { $phase }
copy-no-vote = No vote is open.
copy-total = { $seat } ({ $count })
copy-wagon = { $seat } ({ $count }): { $seats }
copy-abstaining = No one ({ $count }): { $seats }
copy-not-voting = Not voting ({ $count }): { $seats }
copy-secret-ballot = The ballots are secret.
copy-needed = Votes needed: { $needed }
copy-living = Still in the game ({ $count }): { $seats }
copy-deadline = Deadline: { $when }
copy-players = Players
copy-player = Seat { $number }: { $seat }
copy-roles = Roles
copy-night-order = Night order
copy-options = Options
copy-option = { $option }: { $value }
copy-on = on
copy-off = off
copy-lasts =
    { $kind ->
        [day] A day lasts up to { $length }.
        [night] A night lasts up to { $length }.
       *[other] Any other step lasts up to { $length }.
    }
copy-ends =
    { $kind ->
        [day]
            { $days_count ->
                [0] Days end at { $time } ({ $zone }).
               *[other] Days end at { $time } ({ $zone }) on { $days }.
            }
       *[night]
            { $days_count ->
                [0] Nights end at { $time } ({ $zone }).
               *[other] Nights end at { $time } ({ $zone }) on { $days }.
            }
    }

## Refusals

refused-malformed = The server could not read that.
refused-too-large = That is too large to send. The limit is { $limit } bytes.
refused-not-found = There is nothing at this address.
refused-hello-first = A connection says hello once, before anything else.
refused-foreign-origin = A page of another site cannot use this server. If this is the server’s own page, its operator needs to set its public address.
refused-password-needed = This server asks for a password to create a game.
refused-wrong-password = That is not the password.
refused-too-many-requests = Too many requests have come from your network. Try again in { $seconds } s.
refused-too-many-lobbies = Too many rooms have been opened from your network. Try again in { $seconds } s.
refused-too-many-imports = Too many games have been imported from your network. Try again in { $seconds } s.
refused-too-many-guesses = Too many wrong codes or links have been tried from your network. Try again in { $seconds } s.
refused-too-many-passwords = Too many wrong passwords have been tried from your network. Try again in { $seconds } s.
refused-too-many-sockets = Too many pages are open on your network. Close some, or try again in { $seconds } s.
refused-too-many-watchers = Too many people are watching this room. Try again in { $seconds } s.
refused-too-many-visitors = The server is full. Try again in { $seconds } s.
refused-busy = The room is busy. Try again.
refused-database-failed = The server cannot save just now, so this may not have gone through.
refused-log-full = This game has grown too long to go on. A host can rewind it.
refused-server-failed = Something went wrong on the server, and nothing has changed.
refused-rules-failed = The game’s rules failed on that. It was not carried out, and the game is paused.
refused-no-such-room = There is no room with this code.
refused-no-such-member = That person is not in the room.
refused-no-such-role = There is no such role.
refused-no-such-setup = There is no such setup.
refused-no-such-bot = There is no such kind of bot.
refused-no-such-post = There is no such post.
refused-no-such-channel = There is no such channel.
refused-no-such-phase = The game cannot go back to that phase.
refused-unknown-token = This device has no place in the room. Its seat may have been moved or given away.
refused-unknown-invitation = This link has been used already, or withdrawn.
refused-players-only = Only a player can do that.
refused-hosts-only = Only a host can do that.
refused-overseers-only = Only a host who sees every secret can do that.
refused-chief-host-only = A co-host cannot do that.
refused-hand-over-first = A host cannot do that to themself. Hand the room over first.
refused-cannot-appoint = You cannot give them that rank.
refused-overseer-cannot-play = Whoever has seen the secrets cannot play, or go back to watching.
refused-seat-is-dealt = A player keeps their seat once the roles are dealt.
refused-not-started = The game has not started.
refused-under-way = The game is under way.
refused-lobby-expired = This lobby has expired.
refused-paused = The game is paused.
refused-room-full = A room holds at most { $limit } people.
refused-table-full = This table has only { $seats } seats.
refused-not-the-players = The order must name every player once.
refused-name-needed = Give a name.
refused-name-too-long = A name can have up to { $limit } characters.
refused-name-reserved = A name cannot be a number or “no one”, which votes would mistake for something else.
refused-name-taken = That name looks too much like { $name }, who is here already.
refused-bad-setup = The setup cannot be played like that.
refused-setup-not-chosen = No setup has been chosen yet.
refused-nothing-set-aside = No earlier setup has been set aside.
refused-cannot-start = The game cannot start. { $why }
refused-start-barred = The game can start in { $seconds } s.
refused-no-setup-vote = The setup is not being voted on.
refused-no-start-vote = In this room, a host starts the game.
refused-unknown-zone =
    { $suggestion ->
        [none] There is no time zone called { $zone }. Name one like Europe/Berlin.
       *[other] There is no time zone called { $zone }. Did you mean { $suggestion }?
    }
refused-deadline-past = That time has already passed.
refused-deadline-too-far = A deadline can be at most { $days } days away.
refused-seconds-or-until = Give either a length of time or a new deadline.
refused-more-was-learned = Look at who has learned secrets since then before you rewind.
refused-too-long = That has { $length } characters, and the limit is { $limit }.
refused-empty-post = Write something first.
refused-muted = A host has muted you.
refused-cannot-speak = You cannot write there now.
refused-command-too-long = A message that begins with ! or / is a command, and a command has up to { $limit } characters. Nothing was posted. To post it as it is, put \ before it.
refused-unknown-command = !{ $command } is not a command you can use now, and was not posted. { $usage } To post it as it is, put \ before it.
refused-unknown-choice = “{ $word }” is none of the choices.
refused-ambiguous = “{ $word }” could mean several things: { $meanings }.
refused-bad-address = That is not an https:// address.
refused-host-not-allowed = This server’s operator has not allowed calls to { $host }.
refused-bad-subscription = The browser’s notification keys cannot be read.
