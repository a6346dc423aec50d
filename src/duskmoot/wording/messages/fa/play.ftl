## Steps

step-night = شب است. نقش‌دارها پنهانی انتخاب می‌کنند.
step-plurality-vote = صحبت کنید و رأی بدهید. در پایان وقت، هر که بیشترین رأی را دارد خارج می‌شود.
step-last-act = { $seat } یک حرکت آخر دارد.

## Prompts

prompt = { $ability }
prompt-vote = به خروج چه کسی رأی می‌دهید؟
field-target = بازیکن
channel-public = میز

## Refusals

refused-game-over = بازی تمام شده است.
refused-stale = این برای مرحله‌ای بود که گذشته است.
refused-no-such-seat = چنین صندلی‌ای وجود ندارد.
refused-no-such-prompt = اکنون نمی‌توانید این کار را بکنید.
refused-too-few-choices = بعضی از انتخاب‌ها جا افتاده است.
refused-too-many-choices = تعداد انتخاب‌ها زیاد است.
refused-seat-not-offered = برای این کار نمی‌توانید { $seat } را انتخاب کنید.
refused-choice-not-offered = این جزو گزینه‌ها نیست.
refused-repeated-choice = یک گزینه را نمی‌شود دو بار انتخاب کرد.
refused-cannot-pass = از این نمی‌توانید بگذرید.
refused-nothing-to-withdraw = چیزی برای پس گرفتن نیست.
refused-no-latecomers = دیگر کسی نمی‌تواند وارد این بازی شود.
refused-already-out = این بازیکن قبلاً خارج شده است.

## Names that every game shares

ability-vote = رأی
ability-ready-for-dawn = آمادهٔ صبح
ability-kill = کشتن
ability-shield = سپر
kill-vote = رأی‌گیری
kill-attack = حمله
kill-removal = اخراج
mark-shield = محافظت‌شده
mark-blocked = بلاک‌شده
mark-unreliable = نامطمئن
mark-diverted = منحرف‌شده
mark-disguise = در لباس مبدل
mark-muted = سایلنت
mark-voteless = بدون رأی
mark-vote-weight = رأی وزن‌دار
word-side = ساید
word-role = نقش
word-1 = ۱
word-2 = ۲
word-3 = ۳
word-4 = ۴

## Host options

option-day_seconds = مدت روز
option-night_seconds = مدت شب
option-decision_seconds = وقت هر تصمیم
option-end_night_early = پایان شب وقتی همه اقدام کردند
option-end_night_early-help = سریع‌تر است، ولی طول شب لو می‌دهد چه کسانی می‌توانند اقدام کنند.
option-end_night_when_ready = پایان شب وقتی همهٔ بازیکنان زنده آماده‌اند
option-end_night_when_ready-help = از همه پرسیده می‌شود، چه توانایی داشته باشند چه نه؛ پس طول شب چیزی را لو نمی‌دهد. این گزینه بر «پایان شب وقتی همه اقدام کردند» مقدم است.
option-end_day_early = پایان روز آزاد وقتی همه رأی دادند
option-tie = تساوی آرا
option-tie-lot = قرعه تعیین می‌کند
option-tie-nobody = کسی خارج نمی‌شود
value-unlimited = نامحدود
