## Naming a role in public

role-named = { $seat } uses { $ability } on the role { $roles }.
role-stated =
    { $right ->
        [yes] { $seat } states that { $target }’s role is { $roles }, and is right.
       *[no] { $seat } states that { $target }’s role is { $roles }, and is wrong.
    }
trait-states-role = guesses a role in public
