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
rule-side-effect = for a further effect, { $roll }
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

## Explanations: a chain of clauses. `why-FACT-RULE` takes the place of `why-FACT` where it exists.

why = { $chain }.
why-chain = { $first }; { $rest }

why-killed = { $seat } fell to { $kind }: { $cause }
why-killed-vote = { $seat } was voted out
why-killed-removal = { $seat } left the game, or was put out by the host
why-overkill = { $seat } would also have fallen to { $kind }: { $cause }
why-in-vain = { $deed } was not enough against { $kind }
why-stopped = { $deed } failed: { $cause }
why-survived = { $seat } survived { $kind }: { $cause }
why-failed = { $deed } failed: { $cause }
why-failed-chance = { $deed } failed its { $percent }% roll
why-failed-no-effect =
    { $aimed ->
        [yes] { $deed } had no effect: { $cause }
       *[no] { $deed } had nobody to act on
    }
why-unmet = { $deed } had no effect: { $cause }
why-rolled =
    { $hit ->
        [yes] { $deed } went ahead: { $cause }
       *[no] for { $deed }, { $cause }
    }
why-rolled-chance = { $deed } made its { $percent }% roll
why-rolled-side-effect =
    { $hit ->
        [yes] { $deed } had a { $percent }% chance of a further effect, which came about
       *[no] { $deed } had a { $percent }% chance of a further effect, which did not come about
    }
why-redirected = { $deed } landed on { $targets } instead: { $cause }
why-marked = { $seat } got the mark “{ $mark }”: { $cause }
why-marked-blocked = { $seat } was blocked: { $cause }
why-marked-muted = { $seat } was silenced: { $cause }
why-marked-voteless = { $seat } lost their vote: { $cause }
why-changed = { $seat } is now { $role } ({ $side }): { $cause }

# Where an action set a rule to work, `because-RULE` may say more plainly who did what.
because = { $rule }
because-ability =
    { $reaction ->
        [yes]
            { $id ->
                [shield] a protection had stopped a kill, at this price
               *[other] { $actor }’s { $ability } took effect
            }
       *[no]
            { $targets_count ->
                [0] { $actor } used { $ability }
               *[other] { $actor } used { $ability } on { $targets }
            }
    }
because-team = { $deed } went through
because-team-shield = { $deed } held
because-shield =
    { $own ->
        [yes] { $seat } was protected by their own { $ability }
       *[no] { $actor } protected { $seat } with { $ability }
    }
because-blocked =
    { $own ->
        [yes] { $seat } was blocked by their own { $ability }
       *[no] { $actor } blocked { $seat } with { $ability }
    }
because-diverted = { $actor } diverted it with { $ability }
