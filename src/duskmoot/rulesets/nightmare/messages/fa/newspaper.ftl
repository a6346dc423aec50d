paper-title = کلاغ صبح
paper-dateline = شمارهٔ { $number }، بامداد پس از شب { $number }
paper-headline =
    { $count ->
        [0] شهر بی‌جنازه بیدار شد
        [1] مرگ شبانه در زد
        [2] دو کشته پیش از خروس‌خوان
        [3] سه گور تا بامداد
       *[other] شب وحشت { $count } کشته گرفت
    }

## The opening issue

paper-first-issue = ویژه‌نامه
paper-directory = در شهر ما کی به کیست
paper-welcome = به خوانندگان
paper-how-to-read = هر کس در این شهر به سه نشانه شناخته می‌شود. آن که می‌کشد، زهر می‌دهد، می‌سوزاند یا تبدیل می‌کند بسا یکی از نشانه‌هایش را جا بگذارد، و ما هر چه پیدا شود چاپ می‌کنیم. هشدار: سرنخ را می‌شود جعل کرد.
paper-residents = اهالی
paper-profile = { $seat }: { $traits }

## Deaths

paper-deaths = درگذشتگان
paper-no-deaths = گورکن تا لنگ ظهر خوابید.
paper-death = { $seat }، { $means }.
means = کشته با { $kind }
means-magic = از پا درآمده با جادو
means-undead = دریده به دست مردگان
means-stake = سوخته بر چوبهٔ آتش
means-cannibal = طعمهٔ آدم‌خوار
means-poison = مرده از زهر
means-fire = جان‌باخته در آتش‌سوزی
means-blade = کشته به تیغ
means-on-guard = جان‌باخته سر پست
means-threshold = یافته‌شده در آستانهٔ دری
means-overruled = مرده به علتی نامعلوم

## Stories

paper-stories = دیشب
paper-no-stories = از غروب تا سحر پنجره‌ای هم جیرجیر نکرد.
paper-revival = یکی از همسایگان را مرده پنداشتند، و باز زنده شد.
story = { $role } بیرون بود و از «{ $ability }» استفاده کرد.
story-guard = { $role } تا خاموشی چراغ‌ها دم دری نگهبانی داد.
story-torture = { $role } پرسش‌هایی داشت و آن‌ها را زیر شکنجه پرسید.
story-burning = { $role } برای سوزاندن کسی دور چوبه هیزم چید.
story-sermon = { $role } برای یک شنونده موعظه کرد.
story-healing = { $role } با کیسه‌ای از گیاهان شفابخش بیرون رفت.
story-dredging = { $role } آبگیر آسیاب را پی خبری از مردگان لایروبی کرد.
story-shelter = { $role } راه‌های جنگل را در هم پیچید تا کسی را پناه دهد.
story-love-charms = { $role } کنار رود افسون عشق خواند و شنونده‌ای همهٔ کارهایش را از یاد برد.
story-reconciliation = { $role } سه نفر را آشتی داد.
story-queen-of-flies = { $role } ملکهٔ مگس‌ها شد و همهٔ شهر زیر وزوز به خواب رفت.
story-pranks = { $role } سرگرم شیطنت بود و تابلوهای راه را برگرداند.
story-conversion = { $role } به قصد تبدیل کسی به پنجره‌ای زد.
story-dark-magic = { $role } با خاکستر دایره‌ای کشید و جادوی سیاه کرد.
story-magic-potion = { $role } در شام کسی معجون جادویی ریخت.
story-lord-of-the-undead = { $role } گورها را گشود و مردگان را به سراغ کسی فرستاد.
story-curse = { $role } بر طره‌مویی نفرین خواند.
story-arson = { $role } با آتش‌زنه، به قصد آتش‌افروزی، زیر بامی خزید.
story-cannibalism = { $role } گرسنه و در هوس آدم‌خواری بیرون زد.

## Clues, and the traits that they point at

paper-clues = سرنخ‌ها
paper-no-clues = شبگردان چیزی نیافتند.
clue-left = به‌جامانده از { $deed }
clue-planted = جعل‌شده با { $deed }
feature-scarf = شال قرمز
feature-scarf-short = شال
feature-hat = کلاه بلند
feature-hat-short = کلاه
feature-cloak = شنل سیاه
feature-cloak-short = شنل
feature-boots = چکمهٔ گِلی
feature-boots-short = چکمه
feature-collar = یقهٔ خز
feature-collar-short = یقه
feature-gloves = دستکش سفید
feature-gloves-short = دستکش
feature-coat = پالتوی وصله‌دار
feature-coat-short = پالتو
feature-hood = باشلق سبز
feature-hood-short = باشلق
feature-apron = پیش‌بند چرمی
feature-apron-short = پیش‌بند
feature-lantern = فانوس حلبی
feature-lantern-short = فانوس
feature-pipe = چپق سفالی
feature-pipe-short = چپق
feature-watch = ساعت جیبی
feature-watch-short = ساعت
feature-stick = عصای چوبی
feature-stick-short = عصا
feature-ring = انگشتر نقره
feature-ring-short = انگشتر
feature-keys = کلیدهای آهنی
feature-keys-short = کلید
feature-cards = ورق بازی
feature-cards-short = ورق
feature-flask = قمقمهٔ جیبی
feature-flask-short = قمقمه
feature-thimble = انگشتانهٔ برنجی
feature-thimble-short = انگشتانه
feature-whistle = سوت زیرلبی
feature-whistle-short = سوت
feature-limp = لنگی خفیف
feature-limp-short = لنگی
feature-cough = سرفهٔ خشک
feature-cough-short = سرفه
feature-nails = ناخن جویده
feature-nails-short = ناخن
feature-seeds = پوست تخمه
feature-seeds-short = تخمه
feature-mutter = غرغر آهسته
feature-mutter-short = غرغر
feature-ink = لکهٔ جوهر
feature-ink-short = جوهر
feature-snuff = کمی انفیه
feature-snuff-short = انفیه
feature-laugh = خندهٔ تیز
feature-laugh-short = خنده
