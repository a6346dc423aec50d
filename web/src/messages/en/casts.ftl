# The table of a semi-open setup.

casts-title = Possible casts: { $count }
casts-kept-secret = One of these is drawn at the deal, and nobody is told which.
casts-announced = One of these is drawn at the deal, and announced.
casts-by-letters = How the letters decide ({ $count } are drawn)
casts-letter-share = { $letter }: { $percent } of draws
casts-count =
    { $count ->
        [odd] An odd number of { $letter }
        [even] An even number of { $letter }
       *[other] { $letter } × { $count }
    }
casts-show-all = Show all { $count }
customize-casts = A cast from the scenario’s table is dealt on top of these. To change the table, edit the setup’s file.

# How a setup's games on this server have ended.

played =
    Played here { $games ->
        [one] once
       *[other] { $games } times
    } with { $players } players.
played-never = Not yet played here with { $players } players.
played-with-bots = Games here with bots, counted apart: { $games }.
played-rewound = Games here with a rewind, counted apart: { $games }.
played-with-removals = Games here where players left or joined, counted apart: { $games }.
played-other-options = Games here with other options, counted apart: { $games }.
played-wins = { $side } won { $count }.
balance-ask = Let bots estimate it
