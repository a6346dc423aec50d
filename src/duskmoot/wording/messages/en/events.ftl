## Phases

phase-day =
    { $number ->
        [0] Opening day
       *[other] Day { $number }
    }
phase-night =
    { $number ->
        [0] Opening night
       *[other] Night { $number }
    }
phase-began = { $phase } begins.
clock-adjusted = The time left has changed.

## The deal and what players know

dealt = The roles are dealt.
cast-announced = The roles in play: { $roles }.
role-received =
    { $secondary_count ->
        [0] Your role: { $role }.
       *[other] Your role: { $role }, and also { $secondary }.
    } { $assignment ->
        [none] Your side: { $side }.
       *[other] Your assignment: { $assignment }. Your side: { $side }.
    }
role-shown = { $seat }’s role: { $role }.
side-shown = { $seat }’s side: { $side }.
group-met = { $group }: { $members }.
group-joined = New in { $group }: { $seats }.
group-left = { $seat } is no longer in { $group }.
sight-granted = You now see what the living cannot.

## Choices

chose =
    { $targets_count ->
        [0] { $seat } chooses { $ability }
       *[other] { $seat } chooses { $targets } for { $ability }
    }{ $words_count ->
        [0] { "" }
       *[other] { " " }({ $words })
    }{ $roles_count ->
        [0] { "" }
       *[other] { " " }({ $roles })
    }.
passed = { $seat } passes on { $ability }.
withdrew = { $seat } takes back the choice for { $ability }.
withdrew-vote = { $seat } takes back a vote.
used =
    { $targets_count ->
        [0] { $seat } uses { $ability }.
       *[other] { $seat } uses { $ability } on { $targets }.
    }
voted =
    { $targets_count ->
        [0] { $seat } names no one for { $poll }.
       *[other] { $seat } names { $targets } for { $poll }.
    }
voted-vote =
    { $targets_count ->
        [0] { $seat } abstains.
       *[other] { $seat } votes against { $targets }.
    }

## Fates

condemned = The vote falls on { $seat }.
nobody-condemned = Nobody is voted out.
lot-drawn = A lot among { $among } falls on { $seat }.
died =
    { $role ->
        [none]
            { $side ->
                [none] { $seat } is out.
               *[other] { $seat } is out. Side: { $side }.
            }
       *[other] { $seat } is out. Role: { $role }.
    }
nobody-died = Everybody is still here.
returned = { $seat } is back in the game.
joined = { $seat } joins the game.
removed = { $seat } has been taken out of the game.
game-ended =
    { $winners_count ->
        [0] The game is over, and nobody wins.
       *[other]
            { $sides_count ->
                [0] The game is over. Winners: { $winners }.
               *[other] The game is over. Victory for { $sides }: { $winners }.
            }
    }

## What abilities tell

was-blocked = Your power was blocked.
checked =
    { $answer ->
        [yes] { $seat } is { $quality }.
       *[no] { $seat } is not { $quality }.
    }
identified =
    You learn about { $seat }.{ $role ->
        [none] { "" }
       *[other] { " " }Role: { $role }.
    }{ $assignment ->
        [none] { "" }
       *[other] { " " }Assignment: { $assignment }.
    }{ $side ->
        [none] { "" }
       *[other] { " " }Side: { $side }.
    }{ $attributes_count ->
        [0] { "" }
       *[other] { " " }Status: { $attributes }.
    }
compared =
    { $same ->
        [yes] { $seats } are the same in { $aspects }.
       *[no] { $seats } are different.
    }
counted =
    { $among_count ->
        [0] Living players who are { $quality }: { $count }.
       *[other] Of { $among }, those who are { $quality }: { $count }.
    }
listed =
    { $seats_count ->
        [0] Nobody else is { $quality }.
        [one] { $seats } is { $quality }.
       *[other] { $seats } are { $quality }.
    }
