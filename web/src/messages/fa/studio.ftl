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

## Win rates

balance = تعادل
balance-estimate = برآورد تعادل
balance-chart = نرخ برد هر ساید بر حسب تعداد بازیکنان، با بازهٔ ۹۵ درصد
balance-interval = { $low }–{ $high }
balance-games = { $games } بازی با { $players } بازیکن. بازه‌ها ۹۵ درصدی است.
balance-unplayed = هنوز بازی‌ای با { $players } بازیکن نشده است.
balance-caveat = بازی ربات‌های «{ $policy }». ربات آدم نیست: صحبت همه‌چیز را عوض می‌کند، پس این فقط یک راهنماست.
balance-playing = ربات‌ها در حال بازی‌اند…
balance-done = همهٔ بازی‌ها انجام شد.
balance-out-of-time = با پایان وقت متوقف شد.
balance-failed = ربات‌ها نتوانستند بازی‌ای از این سناریو را تمام کنند.
