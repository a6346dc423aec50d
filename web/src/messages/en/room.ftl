window-title = { $title } · Duskmoot
window-title-due = Your move! { $title } · Duskmoot
menu = Menu
tabs = Parts of the room
tab-table = Table
tab-setup = Setup
tab-chat = Chat
tab-log = Log
tab-notes = Notes
tab-roles = Roles
table-rules = Rules of this table
unread = { $count } unread
reconnecting = Reconnecting. Your choices will be sent when the line is back.
expired = This lobby closed before its game began.
time-left = Time left
time-left-paused = Time left, paused

## Coming and going

take-seat = Take a seat
join-late = Ask for a seat
watch = Watch
arrival = A seat is waiting
arrival-about = This link brings a seat to this device.
arrival-replacement = You take over a seat in a game that has begun, with its role and all that it knows.
arrival-displaces = This device already has a seat in this game. If you go on, it is forgotten here.
arrival-enter = Take the seat
delete-game = Delete this game
delete-game-about = The game, its chat and its replay are deleted for everybody. This cannot be undone.
delete-game-confirm = Delete for good
delete-game-done = The game has been deleted.
game-gone = This game is gone
game-gone-about = It has been deleted from the server.
farewell = Your seat is not here
farewell-forget = Go on without it

invite = Invite people
invite-link = Link to this game
invite-about = Scan the code, send the link, or open { $host } and type { $code }.
invite-loopback = This address works only on this computer. For other devices, start the server with --lan.
calendar-feed = Add the deadlines to a calendar

your-seat = Your seat
rename = Rename
move-seat = Move to another device
move-seat-about = Open this on the other device. It works once, and then this device loses the seat.
personal-link = Show my personal link
personal-link-about = It brings you back on any device, again and again. Whoever has it is you, so keep it to yourself.
leave = Leave
leave-game = You give up your seat in a running game, and cannot take it back.
leave-room = You leave this room.
push = Notify me on this device
push-about = Of a new phase, an action that waits for you, and a mention, even with this tab closed.
push-off = This server does not send notifications.
push-unable = This browser cannot receive them here. It needs HTTPS, and on an iPhone the page must be on the home screen.
push-denied = The browser was not allowed to show notifications. Allow them in its settings for this site.
push-failed = The browser could not reach its notification service.

## Seats

seats = Seats
seat-yours = You
seat-free = Free
seat-out = Out of the game
seat-speaking = Speaking
seat-won = Won
seat-bot = Bot
seat-vacant = Vacant
seat-muted = Muted
seat-offline = Not connected
seat-number = Seat { $number }
seat-votes =
    { $count ->
        [one] One vote
       *[other] { $count } votes
    }
rank-host = Host
rank-cohost = Co-host
part-waiting = Waiting
part-spectator = Watching
part-overseer = Sees all
onlookers-waiting = Waiting list: { $names }
onlookers-spectator = Watching: { $names }
onlookers-overseer = Hosting, and seeing every secret: { $names }
