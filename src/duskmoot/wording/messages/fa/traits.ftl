## The short lines on a role's card, all derived from its data

trait-no-power = بدون توانایی
trait-wakes-with = با { $group } بیدار می‌شود
trait-knows-group = { $group } را می‌شناسد
trait-when-night = در شب عمل می‌کند
trait-when-day = در روز عمل می‌کند
trait-when-death = هنگام خروج عمل می‌کند
trait-when-start = از آغاز چیزی می‌داند
trait-when-dusk = هر غروب باخبر می‌شود یا عمل می‌کند
trait-when-dawn = هر سحر باخبر می‌شود یا عمل می‌کند
trait-nights-even = فقط شب‌های زوج
trait-nights-odd = فقط شب‌های فرد
trait-uses =
    { $uses ->
        [1] یک بار در بازی
       *[other] { $uses } بار در بازی
    }
trait-self-uses =
    { $uses ->
        [0] هرگز روی خودش
        [1] روی خودش فقط یک بار
       *[other] روی خودش { $uses } بار
    }
trait-no-repeats = یک نفر را دو بار پیاپی نه
trait-chance = { $percent } درصد مواقع عمل می‌کند
trait-own-win = شرط برد خودش را دارد
trait-honour = هدف شخصی دارد
trait-kills = می‌تواند بکشد
trait-risks-life = ممکن است جانش را بدهد
trait-revives = مرده را برمی‌گرداند
trait-protects = محافظت می‌کند
trait-blocks = توانایی را بلاک می‌کند
trait-redirects = هدف را عوض می‌کند
trait-investigates = استعلام می‌گیرد
trait-converts = جذب می‌کند
trait-links = دو سرنوشت را به هم گره می‌زند
trait-reveals = بازیکنی را افشا می‌کند
trait-reveals-self = برای اقدام، نقشش را رو می‌کند
trait-label = { $mark }
trait-grants = بازیکنی را «{ $mark }» می‌کند
trait-disguise = استعلامش: { $shown }
trait-vote-weight = رأیش { $weight } حساب می‌شود
trait-shield =
    { $kinds_count ->
        [0]
            { $charges ->
                [0] با حمله کشته نمی‌شود
                [1] از یک حمله جان به در می‌برد
               *[other] از { $charges } حمله جان به در می‌برد
            }
       *[other]
            { $charges ->
                [0] مصون از { $kinds }
                [1] یک بار از { $kinds } جان به در می‌برد
               *[other] { $charges } بار از { $kinds } جان به در می‌برد
            }
    }
