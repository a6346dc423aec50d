## Before the deal

narrator = گرداننده
names = چه کسانی بازی می‌کنند؟
names-about = نام‌ها را بنویسید یا بچسبانید، هر خط یکی یا با ویرگول. شماره‌ها حذف می‌شود.
names-order = به ترتیب نشستن بنویسید.
may-sleep = با این اتصال مرورگر نمی‌تواند صفحه را روشن نگه دارد. اگر قفل شد چیزی از دست نمی‌رود.
deal = پخش نقش
paper-deal = وارد کردن کارت‌های واقعی
paper-deal-about = کارتی را که هر بازیکن کشیده وارد کنید.
paper-unknown = انتخاب…

## Passing the device round

card-of = کارت { $at } از { $of }
pass-to = گوشی را به { $name } بدهید
pass-show = کارتم را نشان بده
pass-on = پنهان کن و بده به بعدی
pass-back = گوشی را به گرداننده برگردانید
pass-back-warning = صفحهٔ بعد نقش همهٔ بازیکنان را نشان می‌دهد.
pass-wait = یک لحظه گوشی را نگه دارید
card-missing = کارت هنوز از سرور نرسیده است. تا رسیدنش گوشی را نگه دارید.
show-card = نشان دادن کارت به یک بازیکن
pass-back-done = من گرداننده‌ام

## At any time

go-on = بعدی
choice-done = انتخاب همین است
choice-unfinished = انتخاب را کامل یا لغو کنید
roles-covered = نقش‌ها پوشیده‌اند.
uncover = آشکار کن
uncover-to-go-on = برای ادامه آشکار کن
cover-roles = پوشاندن نقش‌ها
say-aloud = بلند بگویید
signal-to = اشاره به { $names }
hold-up = تمام‌صفحه

## With eyes closed

eyes-closed = چشم‌ها بسته
call-of = { $name } · { $at } از { $of }
call-awake = بیدار: { $names }.
call-touch = { $names } را با زدن روی شانه بیدار کنید.
call-idle = کسی بیدار نمی‌شود. با این حال صدا بزنید و صبر کنید.
seat-awake = بیدار
no-choice = بدون انتخاب
nothing-more = دیگر هیچ
rounds-errands = دور میز بچرخید و این بازیکنان را با لمس بیدار کنید.
rounds-idle = خبری برای کسی نیست. با این حال دور میز بچرخید.
wake-table = بیدار کردن شهر

## With eyes open

acting = به‌جای { $name }
tap-to-ask = { $request }: روی بازیکن درخواست‌کننده بزنید.
carried-out-by = انجام‌دهنده
call-blind = چشم‌ها بسته می‌ماند. { $names } هر کدام جدا اشاره می‌کنند. اگر هم‌نظرند، روی آن صندلی بزنید.
choose-singly = ثبت انتخاب هر نفر
tap-hands = { $request }: روی هر کسی که دست بلند کرده بزنید.
all-spoken = همه حرف زدند
paper-left-over = کارت باقی‌ماندهٔ { $at }
day-moves = کسی حرکتی می‌کند
send-off = اخراج بازیکن
hands-open = روی یک نامزد یا پاسخ بزنید، بعد روی دست‌ها.
hands-secret = بگویید چشم‌ها را ببندند، بعد روی یک نامزد بزنید.
hands-motion = { $motion } ({ $count })
hands-for = دست‌ها بالا: { $motion }
hands-tap = روی هر بازیکنی که دستش بالاست بزنید.
hands-all = همه
hands-count =
    { $count ->
        [0] بدون رأی
       *[other] ثبت { $count } رأی
    }
close-vote = پایان رأی‌گیری
