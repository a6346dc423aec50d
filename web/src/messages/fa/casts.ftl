casts-title = ترکیب‌های ممکن: { $count }
casts-kept-secret = هنگام پخش نقش‌ها یکی از این‌ها به قرعه انتخاب می‌شود و به کسی گفته نمی‌شود کدام.
casts-announced = هنگام پخش نقش‌ها یکی از این‌ها به قرعه انتخاب و اعلام می‌شود.
casts-by-letters = حرف‌ها چگونه تعیین می‌کنند ({ $count } حرف کشیده می‌شود)
casts-letter-share = { $letter }: { $percent } قرعه‌ها
casts-count =
    { $count ->
        [odd] شمار فرد از { $letter }
        [even] شمار زوج از { $letter }
       *[other] { $letter } × { $count }
    }
casts-show-all = نمایش هر { $count } ترکیب
customize-casts = یک ترکیب از جدول سناریو به این نقش‌ها افزوده می‌شود. برای تغییر جدول، فایل سناریو را ویرایش کنید.
played = این‌جا { $games } بار با { $players } بازیکن بازی شده است.
played-never = این‌جا هنوز با { $players } بازیکن بازی نشده است.
played-with-bots = این‌جا، جداگانه: { $games } بازی با ربات.
played-rewound = این‌جا، جداگانه: { $games } بازی با بازگشت به عقب.
played-with-removals = این‌جا، جداگانه: { $games } بازی با خروج یا ورود بازیکن.
played-other-options = این‌جا، جداگانه: { $games } بازی با گزینه‌های دیگر.
played-wins = { $side }: { $count } برد.
balance-ask = برآورد با ربات‌ها
