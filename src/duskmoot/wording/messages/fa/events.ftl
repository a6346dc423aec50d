## Phases

phase-day =
    { $number ->
        [0] روز آغازین
       *[other] روز { $number }
    }
phase-night =
    { $number ->
        [0] شب معارفه
       *[other] شب { $number }
    }
phase-began = { $phase } آغاز می‌شود.
clock-adjusted = زمان باقی‌مانده تغییر کرد.

## The deal and what players know

dealt = نقش‌ها پخش شد.
cast-announced = نقش‌های این بازی: { $roles }.
role-received =
    { $secondary_count ->
        [0] نقش شما: { $role }.
       *[other] نقش شما: { $role }، و همچنین { $secondary }.
    } { $assignment ->
        [none] ساید شما: { $side }.
       *[other] مأموریت شما: { $assignment }. ساید شما: { $side }.
    }
role-shown = نقش { $seat }: { $role }.
side-shown = ساید { $seat }: { $side }.
group-met = { $group }: { $members }.
group-joined = تازه‌واردان { $group }: { $seats }.
group-left = { $seat } دیگر در { $group } نیست.
sight-granted = اکنون چیزهایی را می‌بینید که زنده‌ها نمی‌بینند.

## Choices

chose =
    { $targets_count ->
        [0] انتخاب { $seat }: «{ $ability }»
       *[other] انتخاب { $seat } برای «{ $ability }»: { $targets }
    }{ $words_count ->
        [0] { "" }
       *[other] { " " }({ $words })
    }{ $roles_count ->
        [0] { "" }
       *[other] { " " }({ $roles })
    }.
passed = { $seat } از «{ $ability }» می‌گذرد.
withdrew = { $seat } انتخابش برای «{ $ability }» را پس می‌گیرد.
withdrew-vote = { $seat } رأیش را پس می‌گیرد.
used =
    { $targets_count ->
        [0] { $seat } از «{ $ability }» استفاده می‌کند.
       *[other] { $seat } از «{ $ability }» روی { $targets } استفاده می‌کند.
    }
voted =
    { $targets_count ->
        [0] { $seat } برای «{ $poll }» کسی را نام نمی‌برد.
       *[other] { $seat } برای «{ $poll }» { $targets } را نام می‌برد.
    }
voted-vote =
    { $targets_count ->
        [0] { $seat } رأی ممتنع می‌دهد.
       *[other] { $seat } به { $targets } رأی می‌دهد.
    }

## Fates

condemned = { $seat } رأی خروج می‌آورد.
nobody-condemned = کسی با رأی خارج نمی‌شود.
lot-drawn = قرعه میان { $among } به نام { $seat } افتاد.
died =
    { $role ->
        [none]
            { $side ->
                [none] { $seat } از بازی خارج شد.
               *[other] { $seat } از بازی خارج شد. ساید: { $side }.
            }
       *[other] { $seat } از بازی خارج شد. نقش: { $role }.
    }
nobody-died = کسی از بازی خارج نشد.
returned = { $seat } به بازی برگشت.
joined = { $seat } وارد بازی می‌شود.
removed = { $seat } از بازی کنار گذاشته شد.
game-ended =
    { $winners_count ->
        [0] بازی بدون برنده تمام شد.
       *[other]
            { $sides_count ->
                [0] بازی تمام شد. برندگان: { $winners }.
               *[other] بازی با پیروزی { $sides } تمام شد: { $winners }.
            }
    }

## What abilities tell

was-blocked = توانایی شما بلاک شد.
checked =
    { $answer ->
        [yes] { $seat } { $quality } است.
       *[no] { $seat } { $quality } نیست.
    }
identified =
    دربارهٔ { $seat } باخبر می‌شوید.{ $role ->
        [none] { "" }
       *[other] { " " }نقش: { $role }.
    }{ $assignment ->
        [none] { "" }
       *[other] { " " }مأموریت: { $assignment }.
    }{ $side ->
        [none] { "" }
       *[other] { " " }ساید: { $side }.
    }{ $attributes_count ->
        [0] { "" }
       *[other] { " " }وضعیت: { $attributes }.
    }
compared =
    { $same ->
        [yes] { $seats } از نظر { $aspects } یکسان‌اند.
       *[no] { $seats } با هم فرق دارند.
    }
counted =
    { $among_count ->
        [0] شمار زنده‌هایی که { $quality } هستند: { $count }.
       *[other] از میان { $among }، شمار کسانی که { $quality } هستند: { $count }.
    }
listed =
    { $seats_count ->
        [0] هیچ‌کس دیگری { $quality } نیست.
        [1] { $seats } { $quality } است.
       *[other] { $seats } { $quality } هستند.
    }
