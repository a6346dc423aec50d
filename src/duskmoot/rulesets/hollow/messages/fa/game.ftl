side-village = دهکده
side-wolves = گرگینه‌ها
side-lovers = عاشق‌ها
group-wolves = گرگینه‌ها
group-lovers = عاشق‌ها
channel-public = دهکده
channel-wolves = گرگینه‌ها
category-Werewolf = گرگینه
category-Human = انسان

option-captain = انتخاب کدخدا در روز اول
option-captain-help = رأی کدخدا دو تا حساب می‌شود و تساوی را می‌شکند.
option-pack = قربانی گرگینه‌ها
option-pack-plurality = هر که بیشتر انتخاب شود
option-pack-unanimous = همه باید هم‌نظر باشند
option-human_host = گرداننده مراقب دختربچه است
option-human_host-help = او واقعاً زیرچشمی نگاه می‌کند و گرداننده ثبت می‌کند که لو رفت یا نه. برایش قرعه کشیده نمی‌شود.
option-witch_seconds = نوبت جادوگر

## Play

step-thief = دزد کارت‌های باقی‌مانده را می‌بیند.
step-witch = نوبت جادوگر است.
step-poll-elect = دهکده کدخدایش را انتخاب می‌کند.
step-poll-vote = بحث کنید و رأی بدهید. هر که بیشترین رأی را بیاورد بیرون می‌رود.
step-last-act-appoint = { $seat } کدخدای بعدی را تعیین می‌کند.

ability-kill = دریدن
ability-see = دیدن نقش
ability-heal = معجون شفا
ability-poison = زهر
ability-shoot = شلیک
ability-pair = عاشق کردن
ability-love = عشق
ability-peek = نگاه زیرچشمی
ability-caught = لو رفتن
ability-look = دیدن کارت‌ها
ability-take = برداشتن کارت
ability-must-take = برداشتن کارت
ability-badge = انتخابات
prompt-kill = گرگینه‌ها چه کسی را می‌درند؟
prompt-see = نقش چه کسی را می‌بینید؟
prompt-heal = معجون شفا را خرج می‌کنید؟
prompt-poison = به چه کسی زهر می‌دهید؟
prompt-shoot = به چه کسی شلیک می‌کنید؟
prompt-pair = کدام دو نفر عاشق هم می‌شوند؟
prompt-peek = خطر می‌کنید و زیرچشمی گرگینه‌ها را نگاه می‌کنید؟
prompt-caught = گرگینه‌ها مچش را گرفتند؟
prompt-take = یکی از این کارت‌ها را برمی‌دارید؟
prompt-must-take = هر دو کارت گرگینه است، پس باید یکی را بردارید.
prompt-elect = چه کسی کدخدا شود؟
prompt-appoint = کدخدای بعدی کیست؟

quality-werewolf = گرگینه
kill-bite = حملهٔ گرگینه‌ها
kill-poison = زهر
kill-shot = شلیک شکارچی
kill-grief = غم عشق
mark-captain = کدخدا
mark-love = عاشق

elected =
    { $seats_count ->
        [0] کسی انتخاب نشد و دهکده کدخدا ندارد.
       *[other] { $seats } کدخدا شد.
    }
used-appoint = { $seat }، { $targets } را کدخدای بعدی می‌کند.
used-shoot = { $seat } به { $targets } شلیک می‌کند.
notice-grief = { $seat } عاشق بود و از غم می‌میرد.

## The narrator

narrate-eyes-closed = شب شد و دهکده به خواب می‌رود. همه چشم‌ها را ببندند.
narrate-eyes-open = آفتاب زد. همه چشم‌ها را باز کنند.
narrate-step-poll-vote = بحث کنید و بعد رأی می‌گیریم. چه کسی بیرون برود؟
narrate-step-poll-elect = کدخدا را انتخاب می‌کنیم، که رأیش دو تا حساب می‌شود. چه کسی را می‌خواهید؟
narrate-step-last-act-shoot = { $seat }، یک تیر داری. چه کسی را با خودت می‌بری؟
narrate-wake-role-thief = دزد بیدار شود و دو کارت باقی‌مانده را ببیند.
narrate-wake-role-cupid = کوپید بیدار شود و دو نفری را که عاشق هم می‌شوند نشان دهد.
narrate-wake-group-lovers = عاشق‌ها که به شانه‌شان زدم بیدار شوند و همدیگر را بشناسند.
narrate-sleep-group-lovers = عاشق‌ها بخوابند.
narrate-wake-role-seer = پیشگو بیدار شود. کارت چه کسی را می‌خواهی ببینی؟
narrate-wake-group-wolves = گرگینه‌ها بیدار شوند و قربانی‌شان را انتخاب کنند.
narrate-sleep-group-wolves = گرگینه‌ها بخوابند.
narrate-wake-role-little-girl = اگر دختربچه زیرچشمی نگاه کرده، دوباره چشم‌هایش را ببندد.
narrate-sleep-role-little-girl = { "" }
narrate-pass-caught = لو نرفت
narrate-wake-role-witch = جادوگر بیدار شود. قربانی را نشانت می‌دهم. شفا می‌دهی؟ زهر می‌دهی؟

## The rules post

rules-post-vote = هر بازیکن یک رأی علنی دارد و می‌تواند عوضش کند. هر که بیشترین رأی را بیاورد بیرون می‌رود. در تساوی دوباره رأی می‌گیرند و با تساوی دوم کسی بیرون نمی‌رود.{ $captain ->
        [yes] { " " }کدخدا، که در روز اول انتخاب می‌شود، دو رأی دارد و تساوی را می‌شکند.
       *[no] { "" }
    }
rules-post-win-village = دهکده وقتی می‌برد که هیچ گرگینه‌ای زنده نباشد.
rules-post-win-wolves = گرگینه‌ها وقتی می‌برند که کسی جز خودشان زنده نباشد.
rules-post-win-cupid = دو عاشق از دو جبهه فقط وقتی می‌برند که دو بازماندهٔ آخر باشند، و آن‌گاه تنها برنده‌اند.
rules-post-draw = اگر همه بمیرند، یا شش روز و شش شب کسی نمیرد، بازی برنده ندارد.
