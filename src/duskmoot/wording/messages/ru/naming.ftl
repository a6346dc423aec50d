## Naming a role in public

role-named = { $seat } делает ход «{ $ability }» против роли «{ $roles }».
role-stated =
    { $right ->
        [yes] { $seat } заявляет, что { $target } — { $roles }, и угадывает.
       *[no] { $seat } заявляет, что { $target } — { $roles }, и ошибается.
    }
trait-states-role = угадывает роль при всех
