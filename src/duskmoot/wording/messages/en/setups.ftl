## What stands in the way of a deal

setup-outside-range = This setup is for { $least } to { $most } players.
setup-outside-size = This setup is for { $least } players.
setup-outside-ruleset = This game is played by { $least } to { $most } players.
setup-no-default = Some seats have no role. Add roles, name a default entry, or lower the largest table.
setup-unique-repeated = There are too few roles to go round, since these may be dealt only once: { $roles }. Remove a copy, or add other roles to draw from.
setup-pool-empty = A pool is drawn from more often than it has tickets. Add tickets, or draw less.
setup-too-few-eligible = A deal can have too few players who may hold { $what }. Deal less of it, or more roles that may hold it.
setup-no-luck = Hardly any draw gives a game that can be played. Offer more roles to draw from.
setup-no-late-seat = The default entry has no role left for a late joiner.
setup-illegal = A deal can be illegal: { $rule }
setup-runaway = The roles keep setting one another off before play can start.
setup-already-won =
    { $sides_count ->
        [0] A deal can end the game before play starts.
       *[other] A deal can be already won by { $sides } before play starts.
    } Change how many each side is dealt.

## Warnings

setup-unique-redrawn = The draws might repeat the unique role { $role }; such a draw is made again.
setup-win-ruled-out = This mode’s rules of victory leave no win for the role { $role }.
setup-idle-role = { $role } may have nothing to act on. Add one of: { $needed }.
setup-plain-identities = These identities have no ability at a table, and play as plain members of their organization: { $roles }.
guideline-range = The { $guideline } guideline is designed for { $least } to { $most } players.
guideline-too-few = The { $guideline } guideline asks for at least { $limit } of “{ $roles }”, but a deal can have { $dealt }.
guideline-too-many = The { $guideline } guideline allows at most { $limit } of “{ $roles }”, but a deal can have { $dealt }.
