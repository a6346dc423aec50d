lobby-seated =
    { $count ->
        [0] هنوز کسی ننشسته است.
       *[other] { $count } بازیکن سر میز است.
    }
lobby-hint-join = برای پیوستن نامتان را بنویسید.
lobby-hint-waiting = میز پر است. اولین صندلی خالی مال شماست.
lobby-hint-scheduled = بازی خودکار شروع می‌شود.
lobby-hint-guest = میزبان بازی را شروع می‌کند.
lobby-hint-invite = دوستان را دعوت کنید یا ربات بیفزایید.
lobby-hint-start = وقتی همه آمدند شروع کنید.
lobby-hint-short = صندلی‌های خالی را پر کنید یا با { $count } نفر شروع کنید.
lobby-hint-full = میز پر است. «شروع» را بزنید.
lobby-mix-for = اگر بازی الان شروع شود، این‌ها نقش‌های { $count } نفر است.
bot-level = سطح ربات‌ها
bot-level-novice = ربات تازه‌کار
bot-level-reasoning = ربات معمولی
bot-level-expert = ربات خبره
add-bot = افزودن ربات
add-bots = افزودن { $count } ربات
seat-waiting = افزودن صندلی برای منتظران ({ $count })
start = شروع
vote-start = آماده‌ام ({ $votes } از { $needed })
setup-change = تغییر
setup-see = دیدن سناریو
more-warnings = هشدارهای دیگر ({ $count })
setup-vote = رأی به سناریو
setup-vote-unfit = برای تعداد دیگری از بازیکنان:

## The setup

surprise = سناریوی شانسی
surprise-about = هنگام شروع، یکی از سناریوهای مناسب این جمع قرعه‌کشی می‌شود.
surprise-voting = بازیکنان به سناریو رأی بدهند
surprise-secret = تا پایان مخفی بماند
customize = تغییر نقش‌ها
customize-for = این‌ها نقش‌های { $count } بازیکن است. تغییرهای شما با هر تعداد دیگری هم می‌ماند.
customize-dealer = این سناریو فهرست نقش ندارد، پس فقط نقش‌هایی که اینجا تعیین کنید پخش می‌شود.
customize-about = صندلی‌های باقی‌مانده نقش { $role } می‌گیرند.
customize-draws = قرعه‌کشی هنگام پخش نقش
modifiers-add = افزودن نقش با ویژگی
modifiers-role = نقش
modifiers-confirm = افزودن { $role }
customize-undo = برگشت به نقش‌های سناریو
options = گزینه‌ها
option-on = روشن
option-off = خاموش
options-unused = بی‌اثر در این بازی
option-fixed = در این شیوهٔ بازی خاموش می‌ماند.
timers = زمان‌ها
setup-file = فایل سناریو
setup-paste = سناریو را به شکل YAML یا JSON بچسبانید
setup-use = استفاده از این سناریو
setup-upload = بارگذاری فایل
setup-taken = لابی اکنون با این سناریو است.
setup-set-aside = چیدمان شما کنار گذاشته شد.
setup-restore = برگرداندن چیدمان قبلی من
setup-export = ذخیرهٔ سناریوی این لابی

## Pace and sign-ups

schedule = سرعت بازی و ثبت‌نام
settings-unsaved = تغییرهای شما در «سرعت بازی و ثبت‌نام» هنوز ذخیره نشده است.
save-now = ذخیره‌شان کن
settings-discard = دور انداختن
settings-discarded = تغییرهای شما دور انداخته شد.
room-title = عنوان بازی
capacity = صندلی‌ها
capacity-about = بقیه به فهرست انتظار می‌روند. ۰ یعنی به اندازهٔ ظرفیت سناریو.
starts-at = شروع خودکار
starts-at-about = به وقت شما. برای شروع دستی خالی بگذارید.
pace = سرعت
pace-live = زنده
pace-evening = شب‌نشینی آرام
pace-daily = روزی یک دور
pace-weekly = هفته‌ای یک دور
pace-filled = این سرعت در فرم نوشته شد. برای استفاده ذخیره کنید.
pace-day = روزها
pace-night = شب‌ها
pace-other = مرحله‌های دیگر، مثل صحبت‌ها
span-ruleset = طبق زمان‌ها
span-lasts = مدت ثابت
span-ends = طبق تقویم
span-length = مدت
span-minimum = دست‌کم
span-time = ساعت
span-weekdays = روزهای هفته
span-any-day = اگر روزی انتخاب نشود، هر روز.
span-daily = تا { $time } ({ $zone })
span-weekly = تا { $days }، { $time } ({ $zone })
zone = منطقهٔ زمانی
zone-about = مهلت‌های تقویمی با ساعت آن است. هر بازیکن آن‌ها را به وقت خودش می‌بیند.
forum = گفت‌وگوی انجمنی
forum-about = پیام‌های بلند با مارک‌داون، نقل‌قول، پیوند و جست‌وجو.
idling = بازیکنان غیرفعال و انتظار
idling-about = قانونی که ۰ باشد خاموش است.
idle-silent = اخراج پس از سکوتِ
idle-offline = اخراج پس از غیبتِ
wait-opening = انتظار پس از باز شدن لابی
wait-join = انتظار پس از هر ورود
wait-expiry = بستن لابی شروع‌نشده پس از
wait-start-votes = بازیکنان بتوانند به شروع رأی بدهند
