desk = میز میزبان
desk-blind = به‌عنوان میزبان رازی نمی‌بینید. هر کاری اینجا بکنید ثبت و اعلام می‌شود.
desk-all-seeing = همهٔ رازها را می‌بینید. هر کاری اینجا بکنید ثبت و اعلام می‌شود.

## The clock

pause = توقف
resume = ادامه
extend-by = افزودن { $length }
extend-until = مهلت تازه، به وقت شما
extend-move = جابه‌جا کن
remind = یادآوری به کسانی که اقدام نکرده‌اند
reminded = یادآوری شد.
close-step = پایان این مرحله
close-step-warning = مرحله مثل پایان مهلت، با انتخاب‌های تا این لحظه تمام می‌شود.

## People

people = افراد
sits-in = بازی می‌کند
admit = وارد بازی کن
admit-warning = { $name } یک نقش می‌گیرد. این کار برگشت ندارد و بازی دیگر به پیش از آن برنمی‌گردد.
mute = بی‌صدا کن
unmute = اجازهٔ صحبت بده
cohost-make = کمک‌میزبان کن
cohost-end = پایان کمک‌میزبانی
cohost-end-warning = میز میزبان را از دست می‌دهید و فقط میزبان می‌تواند آن را برگرداند.
cohost-limit = کمک‌میزبان نمی‌تواند میزبان دیگری را بی‌صدا، جایگزین یا اخراج کند.
hand-over = واگذاری اتاق
hand-over-warning = { $name } میزبان می‌شود و شما کمک‌میزبان.
dismiss = اخراج
dismiss-member = { $name } از اتاق بیرون می‌رود.
dismiss-player = { $name } با صندلی‌اش از بازی بیرون می‌رود. برای ماندن صندلی در بازی، جایگزین بیاورید.
replace = جایگزینی
replace-with = صندلی را بده به
replace-with-link = هر که پیوند را باز کند
replace-with-bot = یک ربات
replace-warning = { $name } بی‌درنگ صندلی را از دست می‌دهد. نقش، رأی‌ها و همهٔ دانسته‌هایش به تازه‌وارد می‌رسد.
replace-link = پیوند تازه‌وارد
replace-link-about = همین حالا بفرستید؛ دوباره نشان داده نمی‌شود. یک بار کار می‌کند و استفاده از آن اعلام می‌شود.
act-for = اقدام به‌جای این صندلی
act-for-about = به جمع اعلام می‌شود که به‌جای کسی اقدام کرده‌اید.
act-for-nothing = این صندلی اکنون کاری ندارد.

## Rewinding

rewind = بازگشت به عقب
rewind-to = برگشت به آغاز { $phase }
rewind-warning = هر چه از آن پس رخ داده پاک می‌شود، ولی از یاد کسی نمی‌رود.
rewind-learned = این‌ها از آن پس رازی فهمیده‌اند: { $names }.
rewind-may-have-learned = این‌ها شاید رازی فهمیده باشند: { $names }.
rewind-nobody-learned = از آن پس کسی رازی نفهمیده است.
rewind-revealed = همه چیزی دربارهٔ { $names } فهمیده‌اند.

## Announcements elsewhere

webhook = وب‌هوک
webhook-about = اعلامیه‌های عمومی را می‌شود به وب‌هوکی مانند دیسکورد هم فرستاد.
webhook-on = اعلامیه‌های عمومی به وب‌هوک می‌رود. نشانی آن دوباره نشان داده نمی‌شود.
webhook-url = نشانی وب‌هوک
webhook-stop = توقف ارسال
