## Naming a role in public

role-named = { $seat }对{ $roles }这一身份使用了{ $ability }。
role-stated =
    { $right ->
        [yes] { $seat }指认{ $target }是{ $roles }，猜对了。
       *[no] { $seat }指认{ $target }是{ $roles }，猜错了。
    }
trait-states-role = 公开指认身份
