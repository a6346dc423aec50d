## Opening and joining

bridge-opened = اتاق باز شد: برای بازی !join، برای شروع !start و برای راهنما !help. در مرورگر:
bridge-welcome = خوش آمدید. نقش و نتیجه‌های شما همین‌جا می‌آید.
bridge-key = اگر اتصالتان قطع شد، برگردید و این را برایم بفرستید: !swap { $key }
bridge-swapped = خوش برگشتید.
bridge-wrong-key = این کلید را نمی‌شناسم. آخرین کلیدی را که دادم، خصوصی برایم بفرستید.
bridge-cannot-write =
    { $chat ->
        [Telegram] { $name }، هنوز نمی‌توانم به شما پیام بدهم. گفت‌وگویمان را باز کنید، «شروع» را بزنید و دوباره امتحان کنید.
        [Discord] { $name }، نمی‌توانم به شما پیام بدهم. پیام خصوصی اعضای این سرور را آزاد کنید و دوباره امتحان کنید.
       *[other] { $name }، نمی‌توانم به شما پیام بدهم. پیام خصوصی مرا آزاد کنید و دوباره امتحان کنید.
    }
bridge-unreachable = بازی شروع نشد، چون نمی‌توانم به { $players } پیام خصوصی بدهم. یا خودشان درستش کنند، یا میزبان با !remove بیرونشان بگذارد.
bridge-about-to-deal = نقش‌ها همین حالا پخش می‌شود.
bridge-lobby = { $game }. بازیکنان ({ $count }): { $players }.
bridge-waiting-list = در انتظار صندلی: { $players }.
bridge-start-votes = رأی برای شروع: { $count } از { $needed }.
bridge-ready = می‌شود شروع کرد.
bridge-waiting = بازی { $seconds } ثانیه پس از آمدن آخرین بازیکن می‌تواند شروع شود.
bridge-extended = اتاق مدت بیشتری باز می‌ماند.
bridge-member-bot = { $name } (ربات)
bridge-member-host = { $name } (میزبان)
bridge-nameless = بازیکن
bridge-joined-already = شما در این بازی هستید.
bridge-playing-elsewhere = در بازی دیگری صندلی دارید. اول آن را تمام کنید، یا با !leave بیرون بیایید.
bridge-leave-for-good = برای همیشه از این بازی بیرون می‌روید. اگر مطمئنید: !leave yes
bridge-stop-for-good = بازی برای همه تمام می‌شود. اگر مطمئنید: !stop yes
bridge-unseated = دیگر در بازی نیستید.
bridge-expired = اتاق بسته شد، چون کسی بازی را شروع نکرد.
bridge-gone = بازی لغو شد.
bridge-detached = این گروه دیگر بازی را دنبال نمی‌کند. بازی هنوز اینجاست:
bridge-replay = بازپخش، همهٔ شب‌ها را توضیح می‌دهد:

## Games and options

bridge-games = بازی‌ها: { $games }. دستور !games با نام بازی سناریوهایش را نشان می‌دهد و !new با نام بازی اتاق باز می‌کند.
bridge-setups = { $about } سناریوها: { $setups }. میزبان با !game و نام سناریو یکی را برمی‌گزیند.
bridge-options = گزینه‌ها: { $options }. دستور !options با نام گزینه آن را توضیح می‌دهد و با مقدار، تنظیمش می‌کند.
bridge-option-usage = برای تغییر: !options { $usage }
bridge-languages = زبانی را نام ببرید: !language { $languages }
bridge-language-set = از این پس اینجا فارسی حرف می‌زنم.

## The table

bridge-time-left = { $time } مانده
bridge-time-paused = متوقف، { $time } مانده
bridge-last-call = ⏰ { $time } مانده.
bridge-shortlist =
    { $kind ->
        [candidates] نامزدها: { $seats }.
        [tied] مساوی: { $seats }.
       *[other] معرفی‌شده‌ها: { $seats }.
    }
bridge-vote-in-public = بنویسید !vote و یک نام، یا اگر قانون اجازه می‌دهد !abstain.
bridge-vote-in-private = با پیام خصوصی به { $bot } رأی بدهید.
bridge-no-votes = هنوز رأیی نیست.
bridge-counted = انجام شد.
bridge-living = در بازی ({ $count }): { $players }.
bridge-dead = بیرون ({ $count }): { $players }.
bridge-cast = نقش‌ها: { $roles }.
bridge-cast-possible = نقش‌های ممکن: { $roles }.
bridge-role = { $role } ({ $side })
bridge-you = شما { $seat } هستید: { $roles }.
bridge-alias = صندلی‌ها ناشناس‌اند. شما با نام { $seat } بازی می‌کنید.
bridge-personal-link = این پیوند صندلی شما را در مرورگر باز می‌کند. به کسی نشانش ندهید:
bridge-item = { $item }
bridge-line = { $line }

## Prompts

bridge-type = ◀ { $question } ← { $usage }
bridge-type-or-pass = ◀ { $question } ← { $usage } یا !pass
bridge-uses-left = { $question } (دفعات باقی‌مانده: { $count })
bridge-pick-exactly = { $field }: { $most } تا انتخاب کنید.
bridge-pick-between = { $field }: از { $fewest } تا { $most } انتخاب کنید.
bridge-picked = تا اینجا: { $choices }.
bridge-chosen = ✓ { $choices }
bridge-passed = ✓ گذشتید.
bridge-not-now = الان نمی‌توانید این کار را بکنید. { $usage }
bridge-typed-in-public = انجام نشد، چون گروه آن را دید. همین‌جا، خصوصی برایم بفرستید.
bridge-only-in-private = در این بازی صندلی‌ها ناشناس‌اند، پس آن را همین‌جا، خصوصی برایم بفرستید.

## Talk

bridge-relayed = [نقل] «{ $name }»: { $text }
bridge-private-talk = [{ $channel }] «{ $name }»: { $text }
bridge-overheard = به { $seats }: { $text }
bridge-more-talk = پیام‌های پیشین ({ $count }) اینجاست:
bridge-channel-open = هر چه برایم بنویسید حالا به اینجا می‌رود: { $channel }.
bridge-how-to-whisper = برای درگوشی در روز، !w را با نام و حرفتان برایم بفرستید.
bridge-how-to-will = برای وصیت، !will را با متنش برایم بفرستید.
bridge-which-channel = فرستاده نشد، چون چند گفت‌وگو دارید: { $channels }. با !team و نامش یکی را برگزینید.
bridge-no-channel = الان چنین حرکتی ندارید، و گفت‌وگوی خصوصی بازی هم ندارید که به آن فرستاده شود. با !say با میز حرف می‌زنید.
bridge-not-relayed = الان حق حرف زدن با میز را ندارید، پس آنچه در گروه می‌نویسید نقل نمی‌شود.
bridge-not-relayed-anonymous = صندلی‌ها ناشناس‌اند، پس آنچه در گروه می‌نویسید نقل نمی‌شود. برای حرف زدن از صندلی‌تان، همین‌جا !say و حرفتان را بفرستید.

## Buttons

bridge-button-join = پیوستن
bridge-button-leave = ترک
bridge-button-start = شروع
bridge-button-bot = افزودن ربات
bridge-button-games = بازی
bridge-button-options = گزینه‌ها
bridge-button-pass = می‌گذرم
bridge-button-retract = پس گرفتن
bridge-button-next = تمام
bridge-button-again = از نو

## Help

bridge-help-lobby = برای شروع: !new (با نام بازی از !games)، !join، !bots، !options، !start. همچنین !language.
bridge-help-play = در بازی: !vote، !abstain، !retract، !votes، !time، !players، !roles، !leave و برای اینکه ربات‌ها بشنوند !claim، !accuse، !defend. در خصوصی: حرکت‌هایتان، حرف با تیم، !myrole، !link.
bridge-help-host = برای میزبان: !game، !pause، !resume، !extend، !next، !remove، !replace، !gag، !host، !stop.

## The platform’s menu of commands

bridge-menu-new = باز کردن اتاق برای بازی‌ای که نام می‌برید
bridge-menu-join = گرفتن صندلی
bridge-menu-start = پخش نقش‌ها
bridge-menu-bots = افزودن ربات
bridge-menu-games = فهرست بازی‌ها
bridge-menu-options = دیدن یا تنظیم گزینه‌ها
bridge-menu-vote = رأی به یک بازیکن
bridge-menu-votes = شمار رأی‌ها
bridge-menu-time = زمان باقی‌مانده
bridge-menu-players = چه کسی هست و چه کسی بیرون رفته
bridge-menu-roles = توضیح نقش‌ها
bridge-menu-myrole = نقش و حرکت‌های شما، خصوصی
bridge-menu-link = صندلی شما در مرورگر
bridge-menu-leave = واگذاشتن صندلی
bridge-menu-help = فهرست دستورها
bridge-menu-do = هر دستور یا حرکت دیگر

## Refusals

bridge-no-game = اینجا بازی‌ای در جریان نیست. با !new یکی باز کنید.
bridge-game-is-on = اینجا بازی‌ای در جریان است.
bridge-lobby-is-open = اینجا اتاق انتظاری باز است: با !join صندلی بگیرید. میزبان بازی را با !game و نام آن انتخاب می‌کند.
bridge-too-late = نقش‌ها پخش شده‌اند. منتظر بازی بعد بمانید.
bridge-too-late-swap = نقش‌ها پخش شده‌اند. منتظر بازی بعد بمانید. اگر صندلی داشتید و اتصالتان قطع شد، !swap و کلیدتان را خصوصی برایم بفرستید.
bridge-in-a-group = این کار را در گروهی بکنید که من در آن هستم.
bridge-not-playing = اینجا در بازی صندلی ندارید. با !join یکی بگیرید؛ !help بیشتر توضیح می‌دهد.
bridge-not-playing-swap = اینجا در بازی صندلی ندارید. با !join یکی بگیرید. اگر اتصالتان قطع شده بود، !swap و کلیدتان را خصوصی برایم بفرستید.
bridge-moderators-only = فقط مدیران گروه می‌توانند این کار را بکنند.
bridge-old-button = این دکمه قدیمی است، یا مال شما نیست.
bridge-number-needed = عددی از ۱ تا { $most } بدهید.
bridge-length-needed = مدتی بدهید، مانند 90 یا 5m یا 2h.
bridge-name-a-player = نام یک بازیکن یا شمارهٔ صندلی‌اش را بدهید.
bridge-no-such-setup = چنین بازی‌ای نمی‌شناسم. فهرست: !games
bridge-no-such-option = این بازی چنین گزینه‌ای ندارد. فهرست: !options
bridge-no-such-role = این بازی چنین نقشی ندارد. فهرست: !roles
bridge-no-permission = در این کانال اجازهٔ نوشتن ندارم. اینجا به من View Channel و Send Messages بدهید.
bridge-no-answer = سرور بازی پاسخ نمی‌دهد، پس شاید انجام نشده باشد.
