## Before the deal

narrator = Narrator
names = Who is playing?
names-about = Type or paste the names, one a line or with commas. Numbers are left out.
names-order = List them in the order in which they sit.
may-sleep = On this connection the browser cannot keep the screen on. If it locks, nothing is lost.
deal = Deal
paper-deal = Enter real cards
paper-deal-about = Give the card that each player has drawn.
paper-unknown = Choose…

## Passing the device round

card-of = Card { $at } of { $of }
pass-to = Pass this to { $name }
pass-show = Show my card
pass-on = Hide it and pass on
pass-back = Hand this back to the narrator
pass-back-warning = The next screen shows every player’s role.
pass-wait = Keep hold of this for a moment
card-missing = The card has not come from the server yet. Keep hold of this until it has.
show-card = Show a player their card
pass-back-done = I am the narrator

## At any time

go-on = Next
choice-done = That is the choice
choice-unfinished = Finish the choice, or cancel it
roles-covered = The roles are covered.
uncover = Uncover
uncover-to-go-on = Uncover to go on
cover-roles = Cover the roles
say-aloud = Say aloud
signal-to = Signal to { $names }
hold-up = Fill the screen

## With eyes closed

eyes-closed = Eyes closed
call-of = { $name } · { $at } of { $of }
call-awake = Awake: { $names }.
call-touch = Wake { $names } by a touch on the shoulder.
call-idle = Nobody wakes. Call and wait as if they did.
seat-awake = Awake
no-choice = No choice
nothing-more = Nothing more
rounds-errands = Walk round the table, and wake these players by touch.
rounds-idle = Nothing to tell anybody. Walk round the table anyway.
wake-table = Wake the table

## With eyes open

acting = For { $name }
tap-to-ask = { $request }: tap the player who asks.
carried-out-by = Carried out by
call-blind = Eyes stay shut. { $names } each signal alone. If all agree, tap that seat.
choose-singly = Enter each one’s own choice
tap-hands = { $request }: tap each player whose hand is up.
all-spoken = All have spoken
paper-left-over = Left-over card { $at }
day-moves = Somebody makes a move
send-off = Send a player off
hands-open = Tap a candidate or an answer, then the hands.
hands-secret = Have them close their eyes, then tap a candidate.
hands-motion = { $motion } ({ $count })
hands-for = Hands up: { $motion }
hands-tap = Tap each player whose hand is up.
hands-all = All of them
hands-count =
    { $count ->
        [0] No hands
        [one] Count one hand
       *[other] Count { $count } hands
    }
close-vote = Close the vote
