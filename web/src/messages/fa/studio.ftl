studio = کارگاه
studio-about = سناریو بنویسید، ببینید چه نقش‌هایی می‌دهد و کی می‌برد، بعد بازی‌اش کنید.
studio-start-from = شروع از یک سناریو
studio-restore = برگرداندن پیش‌نویس من
studio-shelf = پیش‌نویس‌های کنارگذاشته
studio-discard = حذف این پیش‌نویس
studio-discarded = پیش‌نویس حذف شد.
studio-text = فایل سناریو
studio-text-hint = ویرایش کنید یا مال خودتان را بچسبانید. پیش‌نویس روی این دستگاه می‌ماند.
studio-checking = در حال بررسی…
studio-sound = آماده برای { $fewest } تا { $most } بازیکن.
studio-sound-for = آماده برای { $most } بازیکن.
studio-errors = { $count } خطا باید رفع شود.
studio-error = خطا
studio-warning = هشدار
studio-line = خط { $line }
studio-stale = این عددها مال آخرین پیش‌نویس بی‌خطاست.
studio-host = ساختن بازی با این سناریو
studio-host-for = میزبانی این سناریو برای { $count } نفر
studio-deal = چه نقش‌هایی پخش می‌شود
studio-deal-hint = درصد، احتمال بودن آن نقش در بازی است.
studio-deal-sampled = این احتمال‌ها از پخش‌های نمونه برآورد شده است.
studio-keys = Control و Space پیشنهاد می‌دهد. Control و کروشه تورفتگی را تغییر می‌دهد.
studio-undo = برگرداندن ویرایش
studio-redo = انجام دوبارهٔ ویرایش
studio-outdent = تورفتگی کمتر
studio-indent = تورفتگی بیشتر
studio-suggest = پیشنهادها

course = روند بازی
course-begins = بازی با { $phase } آغاز می‌شود.
course-night = شب
course-day = روز
course-death = پس از هر مرگ
course-timed = بازیکنان در آن نقش دارند
course-off = خاموش
course-show-off = نمایش گام‌هایی که تنظیمات خاموش کرده است
course-in-code = این مرحله را کد خود بازی می‌چیند.

story = یک دست بازی
story-about = ربات‌ها سناریوی شما را بازی می‌کنند و شما همهٔ رازها را می‌خوانید. نام هر کدام کارتی است که گرفته.
story-play = یک دست بازی کن
story-another = یک دست دیگر
story-seats = صندلی‌ها
story-everything = نمایش همهٔ کارت‌ها، رأی‌ها و ادعاها
story-stale = این دست با پیش‌نویس قبلی بازی شده است.
story-title = دست { $number }، با { $players } بازیکن

## Win rates

balance = تعادل
balance-estimate = برآورد تعادل
balance-chart = نرخ برد هر ساید بر حسب تعداد بازیکنان، با بازهٔ ۹۵ درصد
balance-interval = { $low }–{ $high }
balance-games = { $games } بازی با { $players } بازیکن. بازه‌ها ۹۵ درصدی است.
balance-unplayed = ربات‌ها هنوز برای { $players } بازیکن برآوردی ندارند.
balance-caveat = بازی ربات‌های { $policy ->
        [reasoning] معمولی
       *[other] «{ $policy }»
    }. ربات آدم نیست: صحبت همه‌چیز را عوض می‌کند، پس این فقط یک راهنماست.
balance-playing = ربات‌ها در حال بازی‌اند…
balance-done = همهٔ بازی‌ها انجام شد.
balance-out-of-time = با پایان وقت متوقف شد.
balance-failed = ربات‌ها نتوانستند بازی‌ای از این سناریو را تمام کنند.
