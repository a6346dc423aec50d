## Extra lives

lives-changed =
    { $gained ->
        [yes] { $seat } یک جان اضافه می‌گیرد.
       *[no] { $seat } یک جان اضافه از دست می‌دهد.
    } جان‌های اضافه: { $lives }.
life-theft =
    { $worked ->
        [yes] دزدی گرفت: یک جان اضافه از { $victim } به { $heir } رسید.
       *[no] دزدی نگرفت: { $victim } جان اضافه نداشت.
    }
life-given = { $seat } یک جان اضافه گرفت: { $cause }.
rule-extra-lives = { $seat } یک جان اضافه خرج کرد
rule-no-life = { $seat } جان اضافه نداشت
mark-extra-lives = { $charges } جان اضافه
trait-extra-lives = { $charges } جان اضافه دارد
trait-gains-life = جان اضافه می‌گیرد
trait-gives-life = جان اضافه می‌دهد
trait-steals-life = جان اضافه را جابه‌جا می‌کند
