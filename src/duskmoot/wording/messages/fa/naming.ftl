## Naming a role in public

role-named = { $seat } از «{ $ability }» روی نقش { $roles } استفاده می‌کند.
role-stated =
    { $right ->
        [yes] { $seat } می‌گوید نقش { $target } «{ $roles }» است، و درست می‌گوید.
       *[no] { $seat } می‌گوید نقش { $target } «{ $roles }» است، و اشتباه می‌کند.
    }
trait-states-role = نقشی را آشکارا حدس می‌زند
