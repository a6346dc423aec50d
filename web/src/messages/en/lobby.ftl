lobby-seated =
    { $count ->
        [0] Nobody is seated yet.
        [one] One player is seated.
       *[other] { $count } players are seated.
    }
lobby-hint-join = Give your name to join them.
lobby-hint-waiting = The table is full. You get the next free seat.
lobby-hint-scheduled = The game starts by itself.
lobby-hint-guest = The host will start the game.
lobby-hint-invite = Invite people, or add bots.
lobby-hint-start = Start when everybody is here.
lobby-hint-short = Fill the free seats, or start with { $count }.
lobby-hint-full = The table is full. Press Start.
lobby-mix-for = If the game starts now, it has these roles, for { $count } players.
bot-level = Level of the bots
bot-level-novice = Novice bots
bot-level-reasoning = Average bots
bot-level-expert = Expert bots
add-bot = Add a bot
add-bots = Add { $count } bots
seat-waiting = Add seats for those who wait ({ $count })
start = Start
vote-start = Ready ({ $votes } of { $needed })
setup-change = Change
setup-see = See the setup
more-warnings = More warnings ({ $count })
setup-vote = Vote for a scenario
setup-vote-unfit = For another number of players:

## The setup

surprise = Surprise us
surprise-about = At the start, one of the scenarios that fit the table is drawn.
surprise-voting = Let the players vote for a scenario
surprise-secret = Keep it secret until the end
customize = Customize roles
customize-for = These are the roles for { $count } players. Your changes carry over to any other number.
customize-dealer = This scenario lists no roles of its own, so only those that you set here will be dealt.
customize-about = Every seat that is left gets the role { $role }.
customize-draws = Drawn at the deal
modifiers-add = Add a role with modifiers
modifiers-role = Role
modifiers-confirm = Add { $role }
customize-undo = Back to the scenario’s roles
options = Options
option-on = On
option-off = Off
options-unused = Not used in this game
option-fixed = This stays off in the way that you are playing.
timers = Timers
setup-file = Setup file
setup-paste = Paste a setup, in YAML or JSON
setup-use = Use this setup
setup-upload = Upload a file
setup-taken = The lobby now uses that setup.
setup-set-aside = Your setup has been set aside.
setup-restore = Bring back my earlier setup
setup-export = Export this lobby’s setup

## Pace and sign-ups

schedule = Pace and sign-ups
settings-unsaved = Your changes to Pace and sign-ups are not saved yet.
save-now = Save them
settings-discard = Discard
settings-discarded = Your changes are discarded.
room-title = Title of the game
capacity = Seats
capacity-about = Later sign-ups go on the waiting list. With 0, as many as the scenario takes.
starts-at = Starts by itself
starts-at-about = In your own time zone. Leave it empty to start by hand.
pace = Pace
pace-live = Live
pace-evening = Slow evening
pace-daily = A round a day
pace-weekly = A round a week
pace-filled = That pace is filled in. Save to use it.
pace-day = Days
pace-night = Nights
pace-other = Other steps, such as speeches
span-ruleset = As the timers say
span-lasts = Last a set time
span-ends = End by the calendar
span-length = Length
span-minimum = At least
span-time = Time of day
span-weekdays = Days of the week
span-any-day = With no day chosen, any day.
span-daily = Until { $time } ({ $zone })
span-weekly = Until { $days }, { $time } ({ $zone })
zone = Time zone
zone-about = Calendar deadlines follow its clocks. Each player sees them in their own zone.
forum = Forum thread
forum-about = Long posts in Markdown, with quotes, links and search.
idling = Idle players and waiting
idling-about = A rule set to 0 is off.
idle-silent = Remove after silence of
idle-offline = Remove after absence of
wait-opening = Wait after the lobby opens
wait-join = Wait after each arrival
wait-expiry = Close an unstarted lobby after
wait-start-votes = Players can vote to start
