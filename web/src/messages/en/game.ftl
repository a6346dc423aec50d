## The status line: what the reader should do

hint-tap = Your move: tap a seat.
hint-answer = Your move: { $question }
hint-answered = You can still change your choice.
hint-speak = You have the floor.
hint-may-act = Nothing is needed from you, but you may act.
hint-wait = Nothing for you to do just now.
hint-out = You are out. Stay and watch.
hint-confer = You may talk in private, under Chat.
hint-look = Look whether you have a move.
hint-out-look = You are out. Turn your card to see if you still have a part.
hint-out-among = You have died and joined { $groups }.
night-passes = { $night } passes…
hint-spectator = You are watching.
hint-waiting = You are on the waiting list, in case a seat comes free.
hint-overseer = You see every secret.
hint-paused = The host has paused the game.
hint-fault = The rules hit a fault, so the game paused itself. Nothing is lost.
hint-won = You won!
hint-lost = Not your game, this time.
living = { $living } of { $seats } remain
not-before = This step will not end early before { $time }.
tidings = News
entry-private = Private:
entry-told = Told to { $names }
entry-untold = Told to nobody

## The role card

card-yours = Your role
card-hide = Hide it
card-leave-up = Leave it face up
card-turn = Turn your card
card-turn-up = Show my secrets
card-turn-down = Hide my secrets
card-is-down = Your card is face down
card-hides = Any secret move or news is under your card.
card-hides-channels = Any private channel is under your card.
card-hides-lines = Private lines are under your card.
card-hides-notes = Your notes are under your card.
move-show = Show my move
move-hide = Hide my move
card-learned = What you have been told

## Prompts

prompts = Your choices
prompt-open = Choose
prompt-change = Change
prompt-confirm = Confirm
prompt-confirm-final = Confirm for good
prompt-withdraw = Take back
prompt-pass = Pass
prompt-no-one = No one
prompt-passed = You have passed.
prompt-tap-exactly =
    { $count ->
        [one] Tap a seat.
       *[other] Tap { $count } seats.
    }
prompt-tap-up-to = Tap up to { $count } seats.
prompt-tap-any = Tap any seats.
uses-left =
    { $count ->
        [one] 1 use
       *[other] { $count } uses
    }

## Votes

vote-count = { $poll }: the count
last-said = Last said:
vote-needed = { $count } needed
vote-secret = Secret ballot
vote-sealed = Sealed
vote-sealed-about = The ballots are sealed until the vote closes.
shortlist-candidates = Standing: { $names }
shortlist-nominees = Nominated: { $names }
shortlist-tied = Tied: { $names }
seat-candidates = Stands for election
seat-nominees = Nominated
seat-tied = Tied
lineup-then = ,{ " " }
next-speakers =
    { $more ->
        [0] Next: { $names }
       *[other] Next: { $names }, and { $more } more
    }
vote-none = No votes yet.
ballot-no-one = no one
ballot-abstains = Votes for no one
ballot-names = Votes for { $names }

## The end

game-over = Game over
verdict = Victory for { $winners }!
verdict-draw = Nobody wins.
reveal = Who was who
honour = Goal met
play-again = Play again with this table
go-to-sequel = Go to the next game
fairness = Check the deal
fairness-about = Every draw in this game came from one seed. Its hash was published at the deal.
seed = Seed
seed-hash = Hash of the seed

## Log and notes

log-filter = Show
log-everything = Everything
log-news = News
log-private = Private
notes-label = Your private notes
notes-saved = Saved with your seat.
notes-unsaved = Saving…
