tracked =
    { $visited_count ->
        [0] { $seat } went nowhere.
       *[other] { $seat } visited { $visited }.
    }
watched =
    { $visitors_count ->
        [0] Nobody visited { $seat }.
       *[other] { $seat } was visited by { $visitors }.
    }
followed =
    { $kinds_count ->
        [0] { $seat } took no action.
       *[other] Kinds of action that { $seat } took: { $kinds }.
    }
overlooked =
    { $kinds_count ->
        [0] No action was taken on { $seat }.
       *[other] Kinds of action taken on { $seat }: { $kinds }.
    }
motion-sensed =
    { $motion ->
        [yes] There was motion around { $seat }.
       *[no] There was no motion around { $seat }.
    }
trait-out-of-reach =
    { $exceptions ->
        [0] no action reaches them
       *[other] most actions on them fail
    }
loop-broken =
    { $first_count ->
        [1] These actions formed a loop, in which each could change another: { $loop }. The order of resolution broke it: { $first } went first.
       *[other] These actions formed a loop, in which each could change another: { $loop }. As equals in the order of resolution, these went first, together: { $first }.
    }
base-role-told =
    { $role ->
        [none] { $seat } is vanilla.
       *[other] { $seat }’s role: { $role }.
    }{ $modifiers_count ->
        [0] { "" }
       *[other] { " " }Modifiers: { $modifiers }.
    }
no-result = You get no result.
action-kill = killing
action-protect = protective
action-block = blocking
action-redirect = redirecting
action-investigate = investigative
action-other = miscellaneous
mark-swapped = swapped
mark-out-of-reach = out of reach
trait-tracks = sees what a player does
trait-watches = sees what is done to a player
trait-swaps = swaps two players
trait-shelters = puts out of reach
trait-unseen = acts unseen
trait-unguarded = cannot be protected
trait-overpowering = kills through blocks and protection
trait-introduces = makes themself known to a player
rule-out-of-reach = { $seat } was out of reach
rule-swapped = { $deed } swapped them
rule-frail = { $deed } was a visit to { $seat }, and deadly
carried-by =
    { $seat } carries out { $ability } on { $targets }.{ $multitasking ->
        [no] { " " }That takes the place of any ability of their own.
       *[yes] { "" }
    }
forced = No block or protection could stop { $deed }.
defence-voided = Others cannot protect { $seat }, so { $deed } did nothing.
because-swapped = { $actor } swapped { $targets }
