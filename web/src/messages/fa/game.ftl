## The status line

hint-tap = نوبت شماست: روی یک صندلی بزنید.
hint-answer = نوبت شماست: { $question }
hint-answered = هنوز می‌توانید انتخابتان را عوض کنید.
hint-speak = نوبت صحبت شماست.
hint-may-act = لازم نیست کاری کنید، ولی می‌توانید.
hint-wait = فعلاً کاری ندارید.
hint-out = از بازی خارج شدید. بمانید و تماشا کنید.
hint-confer = می‌توانید در «چت» خصوصی مشورت کنید.
hint-look = ببینید حرکتی دارید یا نه.
hint-out-look = از بازی خارج شدید. کارت را برگردانید تا ببینید هنوز کاری دارید یا نه.
hint-out-among = مُردید و به { $groups } پیوستید.
night-passes = { $night } می‌گذرد…
hint-spectator = شما تماشاچی هستید.
hint-waiting = در فهرست انتظارید تا صندلی‌ای خالی شود.
hint-overseer = همهٔ رازها را می‌بینید.
hint-paused = میزبان بازی را متوقف کرده است.
hint-fault = قوانین به خطا خورد و بازی متوقف شد. چیزی از دست نرفته است.
hint-won = بردید!
hint-lost = این دست مال شما نبود.
living = { $living } نفر از { $seats } مانده‌اند
not-before = این مرحله زودتر از { $time } تمام نمی‌شود.
tidings = خبرها
entry-private = خصوصی:
entry-told = به { $names } گفته شد
entry-untold = به کسی گفته نشد

## The role card

card-yours = نقش شما
card-hide = پنهان کن
card-leave-up = رو بماند
card-turn = کارت را برگردان
card-turn-up = نمایش رازهای من
card-turn-down = پنهان کردن رازهای من
card-is-down = کارت شما پشت‌ورو است
card-hides = هر حرکت یا خبر محرمانه زیر کارت شماست.
card-hides-channels = هر کانال خصوصی زیر کارت شماست.
card-hides-lines = خط‌های خصوصی زیر کارت شماست.
card-hides-notes = یادداشت‌ها زیر کارت شماست.
move-show = نمایش حرکت من
move-hide = پنهان کردن حرکت من
card-learned = آنچه به شما گفته شده

## Prompts

prompts = انتخاب‌های شما
prompt-open = انتخاب
prompt-change = تغییر
prompt-confirm = تأیید
prompt-confirm-final = تأیید نهایی
prompt-withdraw = پس گرفتن
prompt-pass = می‌گذرم
prompt-no-one = هیچ‌کس
prompt-passed = از این نوبت گذشتید.
prompt-tap-exactly = روی { $count } صندلی بزنید.
prompt-tap-up-to = روی حداکثر { $count } صندلی بزنید.
prompt-tap-any = روی هر چند صندلی که می‌خواهید بزنید.
uses-left = { $count } تا مانده

## Votes

vote-count = { $poll }: شمارش
last-said = آخرین حرف:
vote-needed = { $count } رأی لازم
vote-secret = رأی مخفی
vote-sealed = سربسته
vote-sealed-about = رأی‌ها تا پایان رأی‌گیری سربسته می‌مانند.
shortlist-candidates = داوطلبان: { $names }
shortlist-nominees = نامزدهای خروج: { $names }
shortlist-tied = رأی برابر: { $names }
seat-candidates = داوطلب انتخابات
seat-nominees = نامزد خروج
seat-tied = رأی برابر
# The mark keeps a list of Latin names in right-to-left order.
lineup-then = ،{ "\u200F " }
next-speakers =
    { $more ->
        [0] نوبت بعد: { $names }
       *[other] نوبت بعد: { $names } و { $more } نوبت دیگر
    }
vote-none = هنوز رأیی نیست.
ballot-no-one = هیچ‌کس
ballot-abstains = به هیچ‌کس رأی می‌دهد
ballot-names = به { $names } رأی می‌دهد

## The end

game-over = پایان بازی
verdict = پیروزی { $winners }!
verdict-draw = کسی برنده نشد.
reveal = کی چه نقشی داشت
honour = به هدفش رسید
play-again = یک دست دیگر با همین جمع
go-to-sequel = رفتن به بازی بعدی
fairness = بررسی پخش نقش
fairness-about = همهٔ قرعه‌های این بازی از یک بذر آمده است. هش آن هنگام پخش نقش منتشر شد.
seed = بذر
seed-hash = هش بذر

## Log and notes

log-filter = نمایش
log-everything = همه
log-news = خبرها
log-private = خصوصی
notes-label = یادداشت‌های خصوصی شما
notes-saved = با صندلی شما ذخیره شد.
notes-unsaved = در حال ذخیره…
