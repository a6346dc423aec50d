## The record of causes

deed =
    { $targets_count ->
        [0] { $actor }’s { $ability }
       *[other] { $actor }’s { $ability } on { $targets }
    }
roll =
    { $hit ->
        [yes] it made its { $percent }% roll
       *[no] it failed its { $percent }% roll
    }

attempted = { $deed } was attempted.
failed = { $deed } failed: { $cause }.
rolled = { $deed } went on: { $cause }.
redirected = { $deed } landed on { $targets }: { $cause }.
marked = { $seat } became { $mark }: { $cause }.
survived = { $seat } survived { $kind } ({ $threat }): { $cause }.
killed = { $seat } fell to { $kind }: { $cause }.
changed = { $seat } became { $role }, with { $side }: { $cause }.

# Any rule without a sentence of its own names the action or the role behind it.
rule =
    { $deed ->
        [none]
            { $role ->
                [none] the rules say so
               *[other] { $seat } has the role { $role }
            }
       *[other] { $deed }
    }
rule-vote = the table voted for it
rule-removal = the player was taken out of the game
rule-chance = { $roll }
rule-no-effect = its target was not one that it works on
rule-cancelled = it was cancelled by { $deed }
rule-revive = { $deed } undid it
rule-blocked =
    { $deed ->
        [none] { $seat } was blocked
       *[other] { $seat } was blocked by { $deed }
    }
rule-unreliable =
    { $deed ->
        [none] { $seat } is unreliable, and { $roll }
       *[other] after { $deed }, { $roll }
    }
rule-shield =
    { $deed ->
        [none]
            { $role ->
                [none] { $seat } was protected
               *[other] the role { $role } protects { $seat }
            }
       *[other] { $seat } was protected by { $deed }
    }
