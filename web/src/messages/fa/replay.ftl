## Explanations in a room

why = چرا
why-nothing = هنوز چیزی برای توضیح نیست.

## Opening a replay

replay = بازپخش
replay-imported = بازپخش واردشده
replay-title = بازپخش: { $game }
replay-watch = دیدن بازپخش
replay-loading = در حال باز کردن بازی…
replay-room = بازگشت به اتاق
replay-sequel = رفتن به بازی بعدی
replay-open = باز کردن بازی ذخیره‌شده
replay-open-about = بازی‌ای را که روی هر سرور Duskmoot انجام شده قدم‌به‌قدم ببینید.
replay-open-shared = بازی روی این سرور می‌ماند و هر که پیوندش را داشته باشد آن را می‌بیند.
replay-choose = انتخاب فایل

## Moving through it

replay-viewer = از دید
replay-viewer-all = همه‌چیز آشکار
replay-viewer-public = تماشاچی
replay-viewer-seat = { $number }. { $name }
replay-phases = فازها
replay-end = پایان
replay-controls = کنترل بازپخش
replay-previous = مرحلهٔ قبل
replay-next = مرحلهٔ بعد
replay-step = مرحله
replay-step-count = مرحلهٔ { $step } از { $steps }

## One step

replay-happened = در این مرحله
replay-told = آنچه { $name } دید
replay-nothing = اتفاقی نیفتاد.
replay-asked = پرسش: { $question }
replay-left = دفعات مانده: { $uses }
replay-uses = { $ability } × { $count }
replay-talk = صحبت‌ها
replay-in-channel = { $name } ({ $channel })
replay-why = { $phase }: چرا چنین شد
replay-truth = آنچه واقعاً رخ داد

## The diagram

replay-actions = { $phase }: کی چه کرد
replay-actions-seen = { $phase }: انتخاب‌های دیده‌شده
replay-arrow =
    { $actor } «{ $ability }» را روی { $targets } { $fate ->
        [killed] به کار برد و کشت.
        [backfired] به کار برد و خودش مرد.
        [stopped] به کار برد، ولی جلویش گرفته شد.
        [failed] امتحان کرد و ناکام ماند.
        [chosen] انتخاب کرد.
       *[done] به کار برد.
    }
replay-arrow-moved = { $action } هدف اصلی { $aimed } بود.
replay-fate-killed = کشت
replay-fate-backfired = به قیمت جان خودش
replay-fate-stopped = مهار شد
replay-fate-failed = ناکام
replay-fate-aimed = هدف اصلی

## The votes

replay-votes = رأی‌ها تا اینجا
replay-voter = رأی‌دهنده
replay-no-ballot = بدون رأی
replay-round =
    { $round ->
        [1] { $phase }
       *[other] { $phase }، دور { $round }
    }

## The deal, the file and scripts

replay-check = پخش نقش منصفانه بود؟
replay-check-hash =
    هش بذر با آنچه هنگام پخش نقش منتشر شد { $verdict ->
        [yes] یکی است.
       *[no] یکی نیست.
    }
replay-check-deal =
    { $verdict ->
        [yes] بذر دقیقاً همین کارت‌ها را پخش می‌کند.
        [no] بذر این کارت‌ها را پخش نمی‌کند.
       *[unknown] بدون سناریوی بازی نمی‌شود کارت‌ها را دوباره پخش کرد.
    }
replay-keep = با خودتان ببرید
replay-export = ذخیرهٔ بازی
replay-export-without-chat = ذخیرهٔ بازی بدون گفتگو
replay-script = این فاز به شکل اسکریپت
replay-script-of = { $phase } به شکل اسکریپت
replay-script-about = بازی را تا پایان این فاز اجرا می‌کند. انتخابی را عوض و اجرا کنید تا ببینید چه می‌شد:
replay-script-save = دانلود
replay-script-copy = کپی
