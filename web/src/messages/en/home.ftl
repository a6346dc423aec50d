tagline = Werewolf, Mafia and other games of hidden roles, with a moderator who never slips.
host-a-game = Host a game
play-now = Play now with bots
nameless = Guest
join-code = Game code
join = Join
your-games = Your games
more-pages = More
credits = Icons by Lucide, type by Undercase. Licences

## Scenarios and roles

scenarios = Scenarios and roles
game = Game
scenario = Scenario
scenario-other = Another setup
scenario-name = { $game }: { $setup }
scenario-failed = The roles of this scenario could not be fetched.
setup-for = { $name } ({ $most } players)
setup-for-range = { $name } ({ $fewest }–{ $most } players)
players = Players
range = { $fewest }–{ $most }
starting-mix = Starting mix
night-order = Night order
roles-in-play = Roles in this scenario
roles-extra = Extra roles
roles-all = Roles
role-count = ×{ $count }
role-secondary = On top of another role
house-rules = House rules
find-role = Find a role
role-name = Name
categories = Categories
roles-found =
    { $count ->
        [0] No role fits.
        [one] One role fits.
       *[other] { $count } roles fit.
    }

## Opening a lobby

host-this = Host this scenario
host-seats = A table for { $count }. You can change that in the lobby.
your-name = Your name
your-part = Your part
part-player-choice = Play
part-player-about = You see only your own secrets, like everybody else.
part-spectator-choice = Watch, without secrets
part-spectator-about = You see what a spectator sees, and can still take a seat.
part-overseer-choice = Watch, seeing every secret
part-overseer-about = You see every role and choice, and cannot play in this game. The table is told so.
creation-password = Password for new games
creation-password-about = Ask whoever runs this server. It is remembered on this device.
open-lobby = Open the lobby
