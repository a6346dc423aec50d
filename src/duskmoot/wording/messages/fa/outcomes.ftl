## The record of causes

deed =
    { $targets_count ->
        [0] «{ $ability }» از سوی { $actor }
       *[other] «{ $ability }» از سوی { $actor } روی { $targets }
    }
roll =
    { $hit ->
        [yes] شانس { $percent } درصدی گرفت
       *[no] شانس { $percent } درصدی نگرفت
    }
attempted = { $deed } اقدام شد.
failed = { $deed } ناکام ماند: { $cause }.
rolled = { $deed } ادامه یافت: { $cause }.
redirected = { $deed } به { $targets } خورد: { $cause }.
marked = { $seat } «{ $mark }» شد: { $cause }.
survived = { $seat } از { $kind } ({ $threat }) جان به در برد: { $cause }.
killed = { $seat } با { $kind } از پا درآمد: { $cause }.
changed = { $seat } { $role } شد، در ساید { $side }: { $cause }.
rule =
    { $deed ->
        [none]
            { $role ->
                [none] قانون بازی چنین است
               *[other] نقش { $seat } { $role } است
            }
       *[other] { $deed }
    }
rule-vote = جمع چنین رأی داد
rule-removal = بازیکن از بازی کنار گذاشته شد
rule-chance = { $roll }
rule-no-effect = روی چنین هدفی اثر ندارد
rule-side-effect = برای اثر جانبی، { $roll }
rule-cancelled = { $deed } آن را لغو کرد
rule-revive = { $deed } آن را بی‌اثر کرد
rule-blocked =
    { $deed ->
        [none] { $seat } بلاک بود
       *[other] { $seat } با { $deed } بلاک شد
    }
rule-unreliable =
    { $deed ->
        [none] کار { $seat } قطعی نیست و { $roll }
       *[other] پس از { $deed }، { $roll }
    }
rule-shield =
    { $deed ->
        [none]
            { $role ->
                [none] { $seat } محافظت می‌شد
               *[other] نقش { $role } از { $seat } محافظت می‌کند
            }
       *[other] { $deed } از { $seat } محافظت کرد
    }

## Explanations

why = { $chain }.
why-chain = { $first }؛ { $rest }
why-killed = { $seat } با { $kind } از پا درآمد: { $cause }
why-killed-vote = { $seat } با رأی خارج شد
why-killed-removal = { $seat } بازی را ترک کرد یا گرداننده او را بیرون گذاشت
why-overkill = { $seat } با { $kind } هم از پا درمی‌آمد: { $cause }
why-in-vain = { $deed } در برابر { $kind } کافی نبود
why-stopped = { $deed } ناکام ماند: { $cause }
why-survived = { $seat } از { $kind } جان به در برد: { $cause }
why-failed = { $deed } ناکام ماند: { $cause }
why-failed-chance = شانس { $percent } درصدی { $deed } نگرفت
why-failed-no-effect =
    { $aimed ->
        [yes] { $deed } اثری نداشت: { $cause }
       *[no] { $deed } هدفی نداشت
    }
why-unmet = { $deed } اثری نداشت: { $cause }
why-rolled =
    { $hit ->
        [yes] { $deed } انجام شد: { $cause }
       *[no] برای { $deed }، { $cause }
    }
why-rolled-chance = شانس { $percent } درصدی { $deed } گرفت
why-rolled-side-effect =
    { $hit ->
        [yes] اثر جانبی { $percent } درصدی { $deed } رخ داد
       *[no] اثر جانبی { $percent } درصدی { $deed } رخ نداد
    }
why-redirected = { $deed } به‌جای هدفش به { $targets } خورد: { $cause }
why-marked = { $seat } نشان «{ $mark }» گرفت: { $cause }
why-marked-blocked = { $seat } بلاک شد: { $cause }
why-marked-muted = { $seat } ساکت شد: { $cause }
why-marked-voteless = { $seat } حق رأیش را از دست داد: { $cause }
why-changed = { $seat } اکنون { $role } است ({ $side }): { $cause }
because = { $rule }
because-ability =
    { $reaction ->
        [yes]
            { $id ->
                [shield] این بهای محافظتی بود که جلوی یک کشتن را گرفت
               *[other] توانایی «{ $ability }» { $actor } عمل کرد
            }
       *[no]
            { $targets_count ->
                [0] { $actor } از «{ $ability }» استفاده کرد
               *[other] { $actor } از «{ $ability }» روی { $targets } استفاده کرد
            }
    }
because-team = { $deed } انجام شد
because-team-shield = { $deed } جلویش را گرفت
because-shield =
    { $own ->
        [yes] { $seat } با «{ $ability }» خودش محافظت شد
       *[no] { $actor } با «{ $ability }» از { $seat } محافظت کرد
    }
because-blocked =
    { $own ->
        [yes] { $seat } با «{ $ability }» خودش بلاک شد
       *[no] { $actor } با «{ $ability }» { $seat } را بلاک کرد
    }
because-diverted = { $actor } با «{ $ability }» مسیرش را عوض کرد
