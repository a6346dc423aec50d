## Steps

step-nightmare-introductions = با هم آشنا شوید. امروز رأی‌گیری نیست.
step-nightmare-trial = صحبت کنید و رأی بدهید. در پایان وقت، هر که بیشترین رأی را دارد اعدام می‌شود.
step-nightmare-last-breath = { $seat } نفس آخر را می‌کشد.
step-nightmare-proofreading = میزبان روزنامهٔ صبح را بازبینی می‌کند.

## Abilities

ability-guard = نگهبانی
ability-counterstrike = ضدحمله
ability-torture = شکنجه
ability-burning = سوزاندن
ability-sermon = موعظه
ability-healing = شفا
ability-liberation = رهایی
ability-cleansing = تطهیر
ability-comparison = مقایسه
ability-vision = بصیرت
ability-dredging = لایروبی
ability-shelter = پناه
ability-sacrifice = فداکاری
ability-love-charms = افسون عشق
ability-reconciliation = آشتی
ability-queen-of-flies = ملکهٔ مگس‌ها
ability-pranks = شیطنت
ability-conversion = تبدیل
ability-moonlight = مهتاب
ability-eternal-curse = نفرین ابدی
ability-dark-magic = جادوی سیاه
ability-doll = عروسک
ability-death-wind = باد مرگ
ability-magic-potion = معجون جادویی
ability-poison = زهر
ability-lord-of-the-undead = ارباب مردگان
ability-curse = نفرین
ability-cursed = نفرین
ability-arson = آتش‌افروزی
ability-cannibalism = آدم‌خواری
ability-set-up = پاپوش
ability-borrowing = وام‌گیری
prompt-vote = شهر چه کسی را اعدام کند؟
prompt-guard = از چه کسی نگهبانی می‌کنید؟
prompt-torture = چه کسی را شکنجه می‌کنید؟
prompt-burning = کدام مرتد را می‌سوزانید؟
prompt-sermon = برای چه کسی موعظه می‌کنید؟
prompt-healing = چه کسی را شفا می‌دهید؟
prompt-liberation = چه کسی را رها می‌کنید؟
prompt-comparison = کدام دو نفر را مقایسه می‌کنید؟
prompt-vision = به سرشت چه کسی می‌نگرید؟
prompt-dredging = دربارهٔ کدام مرده می‌پرسید؟
prompt-shelter = چه کسی را در جنگل پنهان می‌کنید؟
prompt-love-charms = چه کسی را افسون می‌کنید؟
prompt-reconciliation = کدام سه نفر را آشتی می‌دهید؟
prompt-queen-of-flies = امشب همهٔ شهر را آشتی می‌دهید؟
prompt-pranks = یک اقدام سرگردان به چه کسی بخورد؟
prompt-conversion = چه کسی را غول می‌کنید؟
prompt-dark-magic = چه کسی را با جادوی سیاه می‌کشید؟
prompt-doll = عروسکتان رأی چه کسی را بگیرد؟
prompt-death-wind = کدام‌یک از رأی‌دهندگانتان با شما بمیرد؟
prompt-magic-potion = به چه کسی زهر می‌دهید؟
prompt-lord-of-the-undead = مردگان چه کسی را بکشند؟
prompt-curse = چه کسی را نفرین می‌کنید؟
prompt-arson = خانهٔ چه کسی را آتش می‌زنید؟
prompt-cannibalism = چه کسی را می‌خورید؟
prompt-set-up = سرنخ‌ها به چه کسی اشاره کند؟
prompt-borrowing = نقش چه کسی را وام می‌گیرید و روی چه کسی به کار می‌برید؟
field-lender = بازیکن اعدام‌شده

## What players are told

quality-heretic = مرتد
quality-human = انسان
checked-heretic =
    { $seat } { $answer ->
        [yes] مرتد
       *[no] مؤمن
    } است.
checked-human =
    { $seat } { $answer ->
        [yes] انسان
       *[no] غیرانسان
    } است.
nightmare-kill-claimed = { $seat } کشتن امشب را، به‌جای هر دستور قبلی، بر عهده می‌گیرد: «{ $ability }» روی { $targets }.
notice-action-failed = اقدام شب شما اثر نکرد.
notice-tortured = شکنجه شدید. در روز پیش رو رأی و اقدام روز ندارید.
notice-revived = امشب مردید و دوباره زنده شدید.
notice-moonlight-spent = مهتاب شما را از مرگ رهاند و تمام شد.
nightmare-spared = حکم { $seat } اجرا نمی‌شود.
used-death-wind = باد مرگ از { $seat } برمی‌خیزد و { $targets } را می‌برد.
nobody-condemned = کسی اعدام نمی‌شود.
nobody-died = دیشب کسی نمرد.
mark-tortured = شکنجه‌شده
mark-voteless = بدون رأی
mark-verified = مرتد محرز
mark-self-healed = خودشفایافته
mark-poison = مسموم
mark-cursed = نفرین‌شده
mark-counterstrike = تحت نگهبانی
mark-sacrifice = در پناه
mark-cleansing = رهاشده

## The record of causes

kill-vote = اعدام
kill-magic = جادوی سیاه
kill-undead = حملهٔ مردگان
kill-stake = چوبهٔ آتش
kill-cannibal = حملهٔ آدم‌خوار
kill-poison = زهر
kill-fire = آتش
kill-blade = تیغ
kill-on-guard = ضربه‌ای که برای دیگری بود
kill-threshold = تبدیل مرگبار
kill-death-wind = باد مرگ
nightmare-borrowed = { $seat } نقش { $lender } را وام گرفت: { $role }.
nightmare-weighed = وزن رأی‌های { $seat }: { $total }.
rule-dealt = نقشش از آغاز چنین بود
rule-reconciled = آن دو با { $deed } آشتی کرده بودند
rule-visitor = { $seat } در صحنهٔ { $deed } مهمان بود
rule-lure = برای { $deed } قرعه به آن افتاد
rule-nothing-to-move = اقدامی نبود که بشود به آنجا برد
rule-unreliable =
    { $deed ->
        [none] { $seat } زیر نفرین ابدی است و { $roll }
       *[other] { $seat } با { $deed } نفرین شده بود و { $roll }
    }

## Host options

option-deadly = در تبدیل مرگبار چه کسی می‌میرد
option-deadly-recruiter = تبدیل‌کننده
option-deadly-target = هدف
option-moonlight_covers_deadly = مهتاب از تبدیل مرگبار هم نجات دهد
option-poison_delay = زمان اثر زهر
option-poison_delay-next-night = شب بعد
option-poison_delay-same-night = همان شب
option-poison_uses_kill = زهر، تنها کشتن جادوگران را خرج کند
option-reconcile_stops_unblockable = پری جلوی آتش‌افروزی و زهر را بگیرد
option-guards_stop_conversion = محافظت جلوی تبدیل را بگیرد و تبدیل حمله حساب شود
option-chort_target = هدف شیطنت جن
option-chort_target-chosen = خودش انتخاب می‌کند
option-chort_target-lot = قرعه تعیین می‌کند
option-mage_self_heal = جادوگر سفید خودش را شفا دهد
option-mage_self_heal-never = هرگز
option-mage_self_heal-once = یک بار
option-joker_reuse = جوکر بتواند دوباره از یک نفر وام بگیرد
option-tie-nobody = کسی اعدام نمی‌شود
option-reveal_on_death = مرگ چه چیزی را رو می‌کند
option-reveal_on_death-nothing = هیچ
option-reveal_on_death-role = نقش
option-secret_roles = شهروند بتواند پنهانی رهاننده، تحلیلگر یا غیب‌بین باشد
option-clue_chance = درصد احتمال اینکه خشونت سرنخی به جا بگذارد
option-newspaper = روزنامه
option-newspaper-automatic = خودکار منتشر می‌شود
option-newspaper-reviewed = میزبان بازبینی می‌کند
option-newspaper-help = فقط میزبانی که همهٔ رازها را می‌بیند، و بازی نمی‌کند، می‌تواند بازبینی کند.
option-introduction_seconds = مدت روز آغازین
option-review_seconds = وقت میزبان برای بازبینی روزنامه
