desk = Host’s desk
desk-blind = You see no secrets as host. All that you do here is logged and announced.
desk-all-seeing = You see every secret. All that you do here is logged and announced.

## The clock

pause = Pause
resume = Resume
extend-by = Add { $length }
extend-until = New deadline, in your time zone
extend-move = Move it
remind = Remind those who have not acted
reminded = They have been reminded.
close-step = Close this step now
close-step-warning = The step ends as it would at its deadline, with the choices made so far.

## People

people = People
sits-in = Sits in
admit = Deal them into the game
admit-warning = { $name } is dealt a role. That cannot be undone, and the game can no longer be rewound to before it.
mute = Mute
unmute = Unmute
cohost-make = Make co-host
cohost-end = End co-hosting
cohost-end-warning = You lose the desk, and only the host can give it back.
cohost-limit = A co-host cannot mute, replace or remove another host.
hand-over = Hand over the room
hand-over-warning = { $name } becomes the host, and you a co-host.
dismiss = Remove
dismiss-member = { $name } is put out of the room.
dismiss-player = { $name } is put out of the game, and the seat with them. To keep the seat in play, replace them.
replace = Replace
replace-with = Give the seat to
replace-with-link = Whoever opens a link
replace-with-bot = A bot
replace-warning = { $name } loses the seat at once. The newcomer gets its role, its votes and all that it has been told.
replace-link = Link for the newcomer
replace-link-about = Send it now: it is not shown again. It works once, and the table is told when it has been used.
act-for = Act for this seat
act-for-about = The table is told that you have acted for somebody.
act-for-nothing = This seat has nothing to answer now.

## Rewinding

rewind = Rewind
rewind-to = Back to the start of { $phase }
rewind-warning = All that has happened since is undone, but people remember it.
rewind-learned = These have learned secrets since: { $names }.
rewind-may-have-learned = These may have learned secrets since: { $names }.
rewind-nobody-learned = Nobody has learned a secret since.
rewind-revealed = Everybody has learned something about { $names }.

## Announcements elsewhere

webhook = Webhook
webhook-about = Public announcements can also go to a Discord-style webhook.
webhook-on = Public announcements go to a webhook. Its address is not shown again.
webhook-url = Webhook address
webhook-stop = Stop sending
