# A command is written with an exclamation mark here, and shown with its platform's sign.

## Opening and joining

bridge-opened = A lobby is open: !join to play, !start to begin, !help for more. In a browser:
bridge-welcome = Welcome. Your role and your results will come here.
bridge-key = If your connection drops, come back and send me: !swap { $key }
bridge-swapped = Welcome back.
bridge-wrong-key = That key is not known. Send me the last one that I gave you, in private.
bridge-cannot-write =
    { $chat ->
        [Telegram] { $name }, I cannot write to you yet. Open our chat, press Start, and try again.
        [Discord] { $name }, I cannot write to you. Allow direct messages from this server’s members, and try again.
       *[other] { $name }, I cannot write to you. Allow private messages from me, and try again.
    }
bridge-unreachable = The game has not started, because I cannot write to { $players } in private. They can mend that, or the host can !remove them.
bridge-about-to-deal = The roles are about to be dealt.
bridge-lobby = { $game }. Players ({ $count }): { $players }.
bridge-waiting-list = Waiting for a seat: { $players }.
bridge-start-votes = Votes to start: { $count } of { $needed }.
bridge-ready = It can start.
bridge-waiting = The game can start { $seconds } s after the last player has joined.
bridge-extended = The lobby stays open for longer.
bridge-member-bot = { $name } (bot)
bridge-member-host = { $name } (host)
bridge-nameless = Player
bridge-joined-already = You are in this game already.
bridge-playing-elsewhere = You have a seat in another game. Finish it first, or !leave it.
bridge-leave-for-good = You would be out of this game for good. If you mean it: !leave yes
bridge-stop-for-good = That ends the game for everybody. If you mean it: !stop yes
bridge-unseated = You are no longer in the game.
bridge-expired = The lobby has closed, because nobody started it.
bridge-gone = The game has been called off.
bridge-detached = This group no longer follows the game. It is still at:
bridge-replay = The replay explains every night:

## Games and options

bridge-games = Games: { $games }. !games with a name lists its setups, and !new with a name opens a lobby.
bridge-setups = { $about } Setups: { $setups }. The host picks one with !game and its name.
bridge-options = Options: { $options }. !options with a name explains one, and with a value sets it.
bridge-option-usage = To change it: !options { $usage }
bridge-languages = Name a language: !language { $languages }
bridge-language-set = I speak English here from now on.

## The table

bridge-time-left = { $time } left
bridge-time-paused = paused with { $time } left
bridge-last-call = ⏰ { $time } left.
bridge-shortlist =
    { $kind ->
        [candidates] Standing: { $seats }.
        [tied] Tied: { $seats }.
       *[other] Nominated: { $seats }.
    }
bridge-vote-in-public = Type !vote with a name or, where the rules allow, !abstain.
bridge-vote-in-private = Vote by private message to { $bot }.
bridge-no-votes = No votes yet.
bridge-counted = Done.
bridge-living = In the game ({ $count }): { $players }.
bridge-dead = Out ({ $count }): { $players }.
bridge-cast = Roles: { $roles }.
bridge-cast-possible = Possible roles: { $roles }.
bridge-role = { $role } ({ $side })
bridge-you = You are { $seat }: { $roles }.
bridge-alias = Seats are anonymous. You play as { $seat }.
bridge-personal-link = This link opens your seat in a browser. Show it to nobody:
bridge-item = { $item }
bridge-line = { $line }

## Prompts

bridge-type = ▶ { $question } → { $usage }
bridge-type-or-pass = ▶ { $question } → { $usage } or !pass
bridge-uses-left = { $question } (uses left: { $count })
bridge-pick-exactly = { $field }: pick { $most }.
bridge-pick-between = { $field }: pick from { $fewest } to { $most }.
bridge-picked = So far: { $choices }.
bridge-chosen = ✓ { $choices }
bridge-passed = ✓ You pass.
bridge-not-now = You cannot do that now. { $usage }
bridge-typed-in-public = That was not carried out, because the group has seen it. Send it to me here, in private.
bridge-only-in-private = Seats are anonymous in this game, so send that to me here, in private.

## Talk

bridge-relayed = [relayed] <{ $name }> { $text }
bridge-private-talk = [{ $channel }] <{ $name }> { $text }
bridge-overheard = To { $seats }: { $text }
bridge-more-talk = Earlier posts ({ $count }) are at:
bridge-channel-open = What you write to me now goes to: { $channel }.
bridge-how-to-whisper = To whisper by day, send me !w with a name and your words.
bridge-how-to-will = To leave a last will, send me !will and its text.
bridge-which-channel = That was not sent, because you have several chats: { $channels }. Pick one with !team and its name.
bridge-no-channel = That is no move that you have now, and you have no private chat to send it to. !say speaks to the table.
bridge-not-relayed = You may not speak to the table now, so what you write in the group is not relayed.
bridge-not-relayed-anonymous = Seats are anonymous, so what you write in the group is not relayed. To speak as your seat, send me !say and your words here.

## Buttons

bridge-button-join = Join
bridge-button-leave = Leave
bridge-button-start = Start
bridge-button-bot = Add a bot
bridge-button-games = Game
bridge-button-options = Options
bridge-button-pass = Pass
bridge-button-retract = Take back
bridge-button-next = Done
bridge-button-again = Start again

## Help

bridge-help-lobby = To begin: !new (with a game’s name, from !games), !join, !bots, !options, !start. Also !language.
bridge-help-play = In a game: !vote, !abstain, !retract, !votes, !time, !players, !roles, !leave, and for the bots to hear, !claim, !accuse, !defend. In private: your moves, your team’s talk, !myrole, !link.
bridge-help-host = For the host: !game, !pause, !resume, !extend, !next, !remove, !replace, !gag, !host, !stop.

## The platform’s menu of commands

bridge-menu-new = Open a lobby, for the game that you name
bridge-menu-join = Take a seat
bridge-menu-start = Deal the roles
bridge-menu-bots = Add bots
bridge-menu-games = List the games
bridge-menu-options = Show or set the options
bridge-menu-vote = Vote for a player
bridge-menu-votes = Show the count
bridge-menu-time = Show the time left
bridge-menu-players = Show who is in and who is out
bridge-menu-roles = Explain the roles
bridge-menu-myrole = Your role and your moves, in private
bridge-menu-link = Your seat in a browser
bridge-menu-leave = Give up your seat
bridge-menu-help = List the commands
bridge-menu-do = Any other command or move

## Refusals

bridge-no-game = No game is on here. !new opens one.
bridge-game-is-on = A game is on here already.
bridge-lobby-is-open = A lobby is open here: !join takes a seat, and the host picks the game with !game and its name.
bridge-too-late = The roles are dealt, so wait for the next game.
bridge-too-late-swap = The roles are dealt, so wait for the next game. If you had a seat and lost your connection, send me !swap and your key in private.
bridge-in-a-group = Do that in a group where I am.
bridge-not-playing = You have no seat in a game here. !join takes one, and !help says more.
bridge-not-playing-swap = You have no seat in a game here. !join takes one. If you lost your connection, send me !swap and your key in private.
bridge-moderators-only = Only the group’s moderators can do that.
bridge-old-button = That button is out of date, or is not yours.
bridge-number-needed = Give a number from 1 to { $most }.
bridge-length-needed = Give a length of time, such as 90, 5m or 2h.
bridge-name-a-player = Name one player, or give their seat’s number.
bridge-no-such-setup = I know no such game. !games lists them.
bridge-no-such-option = This game has no such option. !options lists them.
bridge-no-such-role = This game has no such role. !roles lists them.
bridge-no-permission = I may not write in this channel. Give me View Channel and Send Messages here.
bridge-no-answer = The game’s server does not answer, so that may not have gone through.
