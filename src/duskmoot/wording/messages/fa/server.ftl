## What hosts and the server do to a game

host-is-blind = { $name } میزبان است و بیش از دیگران نمی‌بیند.
host-sees-all = { $name } میزبانی است که همهٔ رازها را می‌بیند و نمی‌تواند بازی کند.
paused = { $by } بازی را متوقف کرد.
resumed = { $by } بازی را از سر گرفت.
abandoned = مدت زیادی است که کسی بازی نکرده است. اگر کسی بازی نکند یا چیزی ننویسد، بازی { $days } روز دیگر پاک می‌شود.
rules-failed = بازی به‌خاطر خطا در قوانین متوقف شد. چیزی از دست نرفته است. میزبان می‌تواند آن را ادامه دهد یا به عقب برگرداند.
deadline-moved =
    { $later ->
        [yes]
            { $by } { $amount } { $unit ->
                [day] روز
                [hour] ساعت
                [hour-minute] ساعت و { $minutes } دقیقه
                [minute] دقیقه
               *[second] ثانیه
            } به وقت اضافه کرد.
       *[no]
            { $by } { $amount } { $unit ->
                [day] روز
                [hour] ساعت
                [hour-minute] ساعت و { $minutes } دقیقه
                [minute] دقیقه
               *[second] ثانیه
            } از وقت کم کرد.
    }
step-closed = { $by } این مرحله را زودتر تمام کرد.
settings-changed = { $by } تنظیمات اتاق را تغییر داد.
reminders-sent = { $by } به کسانی که هنوز اقدام نکرده‌اند یادآوری کرد.
awaited = بازی منتظر شماست.
acted-for =
    { $seat ->
        [none] { $by } به‌جای یک بازیکن حرکت کرد.
       *[other] { $by } به‌جای { $seat } حرکت کرد.
    }
seat-offered = { $by } برای { $name } جایگزین می‌آورد. او دیگر به آن صندلی دسترسی ندارد.
seat-taken = { $name } جای { $former } را می‌گیرد.
admitted = { $by } { $name } را به بازی راه داد.
dismissed = { $by } { $name } را از اتاق بیرون کرد.
departed = { $name } اتاق را ترک کرد.
renamed = نام { $former } اکنون { $name } است.
mute-changed =
    { $muted ->
        [yes] { $by } { $name } را بی‌صدا کرد.
       *[no] { $by } دوباره به { $name } اجازهٔ صحبت داد.
    }
appointed =
    { $rank ->
        [host] { $by } اتاق را به { $name } سپرد.
        [cohost] { $by } { $name } را کمک‌میزبان کرد.
       *[guest] به تصمیم { $by }، { $name } دیگر کمک‌میزبان نیست.
    }
rewound = { $by } بازی را به آغاز { $phase } برگرداند. بازیکنان شاید آنچه را از آن پس فهمیده‌اند به یاد داشته باشند.
order-settled = ربات‌های تیم شما هر بار نخستین نفر از این فهرست را که هنوز در بازی است انتخاب می‌کنند: { $seats }.
idle-warning = چیزی بگویید، وگرنه تا { $seconds } ثانیهٔ دیگر از بازی کنار گذاشته می‌شوید.
idled-out = { $name } مدت زیادی غیرفعال بوده است.

## The lobby

lobby-too-few = دست‌کم { $needed } بازیکن لازم است.
lobby-no-fit = هیچ سناریویی با این تعداد بازیکن جور نیست.
lobby-problem = { $message }
lobby-plain-roles = این‌ها سر میز توانایی ندارند و عضو سادهٔ ساید خود هستند: { $roles }.

## Typed commands

typed-verb = { "\u2066" }!{ $verb }{ "\u2069" }
typed-usage =
    { $verbs_count ->
        [0] فعلاً کاری ندارید.
       *[other] می‌توانید بنویسید: { $verbs }. بازیکن را با شمارهٔ صندلی یا اول نامش مشخص کنید.
    }
typed-done = فرمان شما انجام شد.
typed-lobby-usage = در لابی می‌توانید { "\u2066!start\u2069" }، { "\u2066!vote\u2069" } با نام یک سناریو، و { "\u2066!retract\u2069" } را بنویسید.

## Notifications

push-phase = { $phase } آغاز شد.
push-phase-act = { $phase } آغاز شد و بازی منتظر شماست.
push-action = بازی منتظر شماست.
push-mention = { $name } از شما نام برد.
push-game-over = بازی تمام شد.
push-webhook = وب‌هوک بازی پیامی را نپذیرفت. میز میزبان را ببینید.

## The calendar

calendar-entry = { $title }: { $what }
calendar-opened = باز شدن اتاق
calendar-start = آغاز بازی
calendar-end = پایان { $phase }
calendar-step = مهلتی در { $phase }

## Texts to copy

copy-title = { $title }
copy-vote-count =
    { $phase ->
        [none] شمارش آرا
       *[other] شمارش آرا، { $phase }
    }
copy-final-count = شمارش نهایی، { $phase }
copy-no-vote = رأی‌گیری‌ای در جریان نیست.
copy-total = { $seat } ({ $count })
copy-wagon = { $seat } ({ $count }): { $seats }
copy-abstaining = هیچ‌کس ({ $count }): { $seats }
copy-not-voting = رأی نداده‌اند ({ $count }): { $seats }
copy-secret-ballot = رأی‌ها مخفی است.
copy-needed = رأی لازم: { $needed }
copy-living = هنوز در بازی ({ $count }): { $seats }
copy-deadline = مهلت: { $when }
copy-players = بازیکنان
copy-player = صندلی { $number }: { $seat }
copy-roles = نقش‌ها
copy-night-order = ترتیب شب
copy-options = گزینه‌ها
copy-option = { $option }: { $value }
copy-on = روشن
copy-off = خاموش
copy-lasts =
    { $kind ->
        [day] هر روز تا { $length } طول می‌کشد.
        [night] هر شب تا { $length } طول می‌کشد.
       *[other] هر مرحلهٔ دیگر تا { $length } طول می‌کشد.
    }
copy-ends =
    { $kind ->
        [day] روزها
       *[night] شب‌ها
    } ساعت { $time } ({ $zone }) تمام می‌شوند{ $days_count ->
        [0] { "" }
       *[other] ، در { $days }
    }.

## Refusals

refused-malformed = سرور نتوانست این را بخواند.
refused-too-large = این برای فرستادن بیش از حد بزرگ است. حداکثر { $limit } بایت پذیرفته می‌شود.
refused-not-found = در این نشانی چیزی نیست.
refused-hello-first = هر اتصال پیش از هر چیز یک بار سلام می‌کند.
refused-foreign-origin = صفحهٔ سایتی دیگر نمی‌تواند از این سرور استفاده کند. اگر این صفحهٔ خود سرور است، مدیر آن باید نشانی عمومی سرور را تنظیم کند.
refused-password-needed = این سرور برای ساختن بازی گذرواژه می‌خواهد.
refused-wrong-password = گذرواژه درست نیست.
refused-too-many-requests = درخواست‌های شبکهٔ شما بیش از حد بوده است. { $seconds } ثانیهٔ دیگر دوباره تلاش کنید.
refused-too-many-lobbies = از شبکهٔ شما بیش از حد اتاق باز شده است. { $seconds } ثانیهٔ دیگر دوباره تلاش کنید.
refused-too-many-imports = از شبکهٔ شما بیش از حد بازی بارگذاری شده است. { $seconds } ثانیهٔ دیگر دوباره تلاش کنید.
refused-too-many-guesses = از شبکهٔ شما بیش از حد کد یا پیوند نادرست امتحان شده است. { $seconds } ثانیهٔ دیگر دوباره تلاش کنید.
refused-too-many-passwords = از شبکهٔ شما بیش از حد گذرواژهٔ نادرست امتحان شده است. { $seconds } ثانیهٔ دیگر دوباره تلاش کنید.
refused-too-many-sockets = در شبکهٔ شما بیش از حد صفحه باز است. چند تا را ببندید، یا { $seconds } ثانیهٔ دیگر دوباره تلاش کنید.
refused-too-many-watchers = تماشاگران این اتاق بیش از حد شده‌اند. { $seconds } ثانیهٔ دیگر دوباره تلاش کنید.
refused-too-many-visitors = سرور پر است. { $seconds } ثانیهٔ دیگر دوباره تلاش کنید.
refused-busy = اتاق مشغول است. دوباره تلاش کنید.
refused-database-failed = سرور فعلاً نمی‌تواند ذخیره کند، پس شاید این کار انجام نشده باشد.
refused-log-full = این بازی آن‌قدر طولانی شده که نمی‌توان ادامه داد. میزبان می‌تواند آن را به عقب برگرداند.
refused-server-failed = در سرور خطایی رخ داد و چیزی تغییر نکرد.
refused-rules-failed = قوانین بازی در این مورد به خطا خورد. کار انجام نشد و بازی متوقف است.
refused-no-such-room = اتاقی با این کد نیست.
refused-no-such-member = این شخص در اتاق نیست.
refused-no-such-role = چنین نقشی وجود ندارد.
refused-no-such-setup = چنین سناریویی نیست.
refused-no-such-bot = چنین رباتی نیست.
refused-no-such-post = چنین پیامی نیست.
refused-no-such-channel = چنین کانالی نیست.
refused-no-such-phase = بازی نمی‌تواند به آن فاز برگردد.
refused-unknown-token = این دستگاه جایی در اتاق ندارد. شاید صندلی‌اش منتقل یا واگذار شده باشد.
refused-unknown-invitation = این پیوند قبلاً استفاده یا باطل شده است.
refused-players-only = فقط بازیکنان می‌توانند این کار را بکنند.
refused-hosts-only = فقط میزبان می‌تواند این کار را بکند.
refused-overseers-only = فقط میزبانی که همهٔ رازها را می‌بیند می‌تواند این کار را بکند.
refused-chief-host-only = کمک‌میزبان نمی‌تواند این کار را بکند.
refused-hand-over-first = میزبان نمی‌تواند این کار را با خودش بکند. اول اتاق را واگذار کنید.
refused-cannot-appoint = نمی‌توانید این سمت را به او بدهید.
refused-overseer-cannot-play = کسی که رازها را دیده نمی‌تواند بازی کند یا دوباره تماشاچی شود.
refused-seat-is-dealt = پس از پخش نقش‌ها، هر بازیکن سر جایش می‌ماند.
refused-not-started = بازی هنوز شروع نشده است.
refused-under-way = بازی در جریان است.
refused-lobby-expired = مهلت این لابی تمام شده است.
refused-paused = بازی متوقف است.
refused-room-full = هر اتاق حداکثر { $limit } نفر جا دارد.
refused-table-full = این میز فقط { $seats } صندلی دارد.
refused-not-the-players = در ترتیب، هر بازیکن باید یک بار بیاید.
refused-name-needed = نامی وارد کنید.
refused-name-too-long = نام حداکثر { $limit } نویسه دارد.
refused-name-reserved = نام نمی‌تواند عدد یا «no one» باشد، چون در رأی‌گیری اشتباه می‌شود.
refused-name-taken = این نام خیلی شبیه { $name } است که از قبل اینجاست.
refused-bad-setup = سناریو به این شکل قابل بازی نیست.
refused-setup-not-chosen = هنوز سناریویی انتخاب نشده است.
refused-nothing-set-aside = هیچ سناریوی پیشینی کنار گذاشته نشده است.
refused-cannot-start = بازی نمی‌تواند شروع شود. { $why }
refused-start-barred = بازی { $seconds } ثانیهٔ دیگر می‌تواند شروع شود.
refused-no-setup-vote = برای سناریو رأی‌گیری نمی‌شود.
refused-no-start-vote = در این اتاق میزبان بازی را شروع می‌کند.
refused-unknown-zone =
    { $suggestion ->
        [none] منطقهٔ زمانی‌ای به نام { $zone } نیست. نامی مانند Asia/Tehran بنویسید.
       *[other] منطقهٔ زمانی‌ای به نام { $zone } نیست. منظورتان { $suggestion } بود؟
    }
refused-deadline-past = آن زمان گذشته است.
refused-deadline-too-far = مهلت حداکثر می‌تواند { $days } روز دیگر باشد.
refused-seconds-or-until = یا یک مدت بدهید یا یک مهلت تازه.
refused-more-was-learned = پیش از بازگشت، ببینید از آن زمان چه کسانی رازی فهمیده‌اند.
refused-too-long = این متن { $length } نویسه دارد و سقف { $limit } است.
refused-empty-post = اول چیزی بنویسید.
refused-muted = میزبان شما را بی‌صدا کرده است.
refused-cannot-speak = اکنون نمی‌توانید آنجا بنویسید.
refused-command-too-long = پیامی که با ! یا / شروع شود فرمان است و فرمان حداکثر { $limit } نویسه دارد. چیزی فرستاده نشد. برای فرستادن آن به همین شکل، پیش از آن \ بگذارید.
refused-unknown-command = فرمان { "\u2066" }!{ $command }{ "\u2069" } اکنون در دسترس نیست و فرستاده نشد. { $usage } برای فرستادن آن به همین شکل، پیش از آن \ بگذارید.
refused-unknown-choice = «{ $word }» جزو گزینه‌ها نیست.
refused-ambiguous = «{ $word }» چند معنی می‌تواند داشته باشد: { $meanings }.
refused-bad-address = این یک نشانی https نیست.
refused-host-not-allowed = مدیر این سرور تماس با { $host } را مجاز نکرده است.
refused-bad-subscription = کلیدهای اعلان مرورگر خوانده نمی‌شود.
