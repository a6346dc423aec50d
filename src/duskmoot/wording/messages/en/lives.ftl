## Extra lives

lives-changed =
    { $gained ->
        [yes] { $seat } gains an extra life.
       *[no] { $seat } loses an extra life.
    } Extra lives now: { $lives }.
life-theft =
    { $worked ->
        [yes] The theft worked: an extra life went from { $victim } to { $heir }.
       *[no] The theft failed: { $victim } had no extra life.
    }
life-given = { $seat } gained an extra life: { $cause }.
rule-extra-lives = { $seat } spent an extra life
rule-no-life = { $seat } had no extra life
mark-extra-lives =
    { $charges ->
        [one] 1 extra life
       *[other] { $charges } extra lives
    }
trait-extra-lives =
    { $charges ->
        [one] has an extra life
       *[other] has { $charges } extra lives
    }
trait-gains-life = gains an extra life
trait-gives-life = gives an extra life
trait-steals-life = moves an extra life
