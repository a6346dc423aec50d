## Choosing how to play in one room

game-night = بازی دورهمی
way-narrated = یک دستگاه و یک گرداننده
way-narrated-about = نام‌ها را بنویسید و گوشی را دست‌به‌دست کنید. بعد به شما می‌گوید چه بگویید و که را بیدار کنید.
way-narrated-go = گردانندگی
way-phones = هر کس با گوشی خودش
way-phones-about = همه بازی می‌کنند. بلند حرف می‌زنید و با گوشی انتخاب می‌کنید، و صدایی روز و شب را اعلام می‌کند.
way-screen = این دستگاه صفحهٔ مشترک باشد

## The voice

captions = زیرنویس
voice = بلند خواندن
voice-needs-tap = روی بلندگو بزنید تا مرورگر بتواند حرف بزند.
voice-no-voice = این دستگاه صدایی برای زبان شما ندارد. زیرنویس ادامه دارد.

## The shared screen

screen = صفحهٔ مشترک
screen-about = برای تلویزیون: صندلی‌ها، زمان، رأی‌ها و خبرها. هیچ رازی به آن فرستاده نمی‌شود.
screen-how = در تلویزیون به { $address } بروید و { $code } را وارد کنید.
screen-link = پیوند صفحهٔ مشترک
screen-here = باز کردن روی این دستگاه
screen-show = نمایش بازی
screen-scan = برای نشستن اسکن کنید
screen-scan-to-watch = برای تماشا اسکن کنید
screen-or-type = یا به { $host } بروید و وارد کنید
full-screen = تمام‌صفحه

## Printing

print = کارت‌های چاپی
print-about = یک کارت برای هر نقش این سناریو، و برگهٔ ترتیب شب.
print-preview = پیش‌نمایش چاپ
print-now = چاپ
print-sheet = برگهٔ ترتیب شب
print-cards = کارت‌های نقش
print-for = { $title }، برای { $players } بازیکن
print-call = بیدارباش و انتخاب هر شب
print-reminder = هر شب همهٔ نقش‌ها را صدا بزنید، حتی اگر خارج شده یا توانایی‌شان تمام شده باشد.
print-how = روش پخش
print-shuffle = { $players } کارت نقش را بر بزنید و به هر بازیکن یکی بدهید.
print-packets = این { $players } دسته را به پشت آماده کنید. دسته‌ها را جابه‌جا کنید و به هر بازیکن یکی بدهید. تعداد کارت همهٔ دسته‌ها برابر است تا هیچ‌کدام صاحبش را لو ندهد.
print-undealt = { $count } کارت باقی‌مانده را، بی‌آنکه کسی ببیند، به پشت وسط میز بگذارید.
print-packet = { $copies } × { $cards }
print-by-chance = در این سناریو بعضی نقش‌ها با قرعه تعیین می‌شوند. این کارت‌ها نتیجهٔ یک قرعه‌اند.
print-draw-again = قرعهٔ دوباره
print-drawn-in-play = کارت‌های «کشیدن در بازی» پخش نمی‌شوند. آن‌ها را جدا و به پشت نگه دارید.
print-no-deck = سناریو هنوز معلوم نیست، پس از هر نقش یک کارت هست. این‌ها دستهٔ آمادهٔ پخش نیستند.
card-drawn-in-play = کشیدن در بازی
card-blank = پوچ
card-blank-about = این کارت معنایی ندارد. فقط برای آن است که تعداد کارت همه برابر باشد.
assignment = مأموریت
no-assignment = ندارد
