tracked =
    { $visited_count ->
        [0] { $seat } جایی نرفت.
       *[other] { $seat } به سراغ { $visited } رفت.
    }
watched =
    { $visitors_count ->
        [0] کسی به سراغ { $seat } نرفت.
       *[other] { $visitors } به سراغ { $seat } رفت.
    }
followed =
    { $kinds_count ->
        [0] { $seat } کاری نکرد.
       *[other] کارهای { $seat }: { $kinds }.
    }
overlooked =
    { $kinds_count ->
        [0] کاری روی { $seat } انجام نشد.
       *[other] کارهای انجام‌شده روی { $seat }: { $kinds }.
    }
motion-sensed =
    { $motion ->
        [yes] پیرامون { $seat } جنب‌وجوشی بود.
       *[no] پیرامون { $seat } جنب‌وجوشی نبود.
    }
trait-out-of-reach =
    { $exceptions ->
        [0] هیچ کاری به او نمی‌رسد
       *[other] بیشتر کارها روی او اثر ندارد
    }
loop-broken =
    { $first_count ->
        [1] این کارها حلقه‌ای ساختند که در آن هر یک می‌توانست دیگری را تغییر دهد: { $loop }. ترتیب اجرا حلقه را شکست: نخست { $first } انجام شد.
       *[other] این کارها حلقه‌ای ساختند که در آن هر یک می‌توانست دیگری را تغییر دهد: { $loop }. این‌ها که در ترتیب اجرا برابرند نخست و با هم انجام شدند: { $first }.
    }
base-role-told =
    { $role ->
        [none] { $seat } نقش ساده دارد.
       *[other] نقش { $seat }: { $role }.
    }{ $modifiers_count ->
        [0] { "" }
       *[other] { " " }ویژگی‌ها: { $modifiers }.
    }
no-result = نتیجه‌ای نگرفتید.
action-kill = کشتن
action-protect = محافظت
action-block = مسدود کردن
action-redirect = تغییر مسیر
action-investigate = استعلام
action-other = کاری دیگر
mark-swapped = جابه‌جاشده
mark-out-of-reach = دور از دسترس
trait-tracks = کار یک بازیکن را می‌بیند
trait-watches = آنچه را بر سر یک بازیکن می‌آید می‌بیند
trait-swaps = دو بازیکن را جابه‌جا می‌کند
trait-shelters = از دسترس دور می‌کند
trait-unseen = دیده نمی‌شود
trait-unguarded = محافظت نمی‌شود
trait-overpowering = با وجود مسدودی و محافظت می‌کشد
trait-introduces = خود را به یک بازیکن می‌شناساند
rule-out-of-reach = { $seat } دور از دسترس بود
rule-swapped = { $deed } آن‌ها را جابه‌جا کرد
rule-frail = { $deed } دیداری مرگبار با { $seat } بود
carried-by =
    { $seat } «{ $ability }» را روی { $targets } انجام می‌دهد.{ $multitasking ->
        [no] { " " }این کار جای توانایی خودش را می‌گیرد.
       *[yes] { "" }
    }
forced = هیچ مسدودی یا محافظتی نمی‌توانست جلوی { $deed } را بگیرد.
defence-voided = دیگران نمی‌توانند از { $seat } محافظت کنند، پس { $deed } اثری نداشت.
because-swapped = { $actor } جای { $targets } را عوض کرد
