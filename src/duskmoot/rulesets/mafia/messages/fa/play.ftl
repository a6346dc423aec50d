ruleset-mafia = مافیا
ruleset-mafia-about = مافیای ایرانی: چند مافیا میان شهروندان پنهان‌اند و شهر به نوبت صحبت می‌کند و مظنون‌ها را به دفاعیه می‌برد.
side-citizens = شهروندان
side-mafia = مافیا
side-zodiac = زودیاک
side-nostradamus = نوستراداموس
side-jack = جک اسپارو
group-mafia = تیم مافیا
group-lodge = لژ
group-circle = تیم اوشن
group-met-mafia = تیم مافیا: { $members }.
group-met-lodge = اعضای لژ: { $members }.
group-met-circle = تیم اوشن: { $members }.
phase-day =
    { $number ->
        [0] روز معارفه
       *[other] روز { $number }
    }
deal-some-mafia = بازی دست‌کم یک مافیا می‌خواهد.
deal-mafia-minority = مافیا باید از مجموع بقیه کمتر باشد.

## Steps

step-mafia-introduction = نوبت معارفهٔ { $seat } است.
step-mafia-opening-night = شب معارفه. مافیاها همدیگر را می‌شناسند و به کسی آسیبی نمی‌رسد.
step-mafia-second-call = شب هنوز تمام نشده است.
step-mafia-status-inquiry = استعلام وضعیت گرفته شود؟ { $needed } رأی لازم است.
step-mafia-turn = نوبت صحبت { $seat } است.
step-mafia-challenge = چالش { $seat } است.
step-mafia-opening-challenge = چالش { $seat } است.
step-mafia-last-call = آخرین فرصت برای اقدام روز، پیش از رأی‌گیری.
step-mafia-bomb-offer = کسی به‌جای { $seat } رمز بمب را حدس می‌زند؟
step-mafia-bomb-guess = { $seat } باید رمز بمب را حدس بزند.
step-mafia-handshake = کی‌آس: سه نفر مانده‌اند. هر کس بگوید با چه کسی دست می‌دهد.
step-mafia-first-vote = رأی‌گیری اول. به هر چند نفر می‌خواهید رأی بدهید: با { $threshold } رأی به دفاعیه می‌روند.
step-mafia-defense = دفاعیهٔ { $seat } است.
step-mafia-final-vote-lone = رأی‌گیری دوم. برای خروج { $seats }، { $threshold } رأی لازم است.
step-mafia-final-vote-secret = رأی‌گیری دوم، مخفی، میان { $seats }.
step-mafia-final-vote-open = رأی‌گیری دوم، علنی، برای { $seats }. می‌توانید به چند نفر رأی بدهید.
step-mafia-veto-pause = رأی‌ها ثبت شد. لحظه‌ای برای وتو فرصت هست.
step-mafia-last-words = وصیت { $seat } است.
step-mafia-last-move = { $seat } کارت «{ $card }» را بازی می‌کند.
step-mafia-parting = { $seat } در حال خروج است. لحظه‌ای برای حرکت آخر فرصت هست.
step-mafia-stand-in-offer = { $seat } را دارند با خود می‌برند. کسی فدایی می‌شود؟
step-mafia-plurality-day = صحبت کنید و رأی بدهید. در پایان وقت، هر که بیشترین رأی را دارد خارج می‌شود.
step-mafia-majority-day = صحبت کنید و رأی بدهید. با { $needed } رأی بازیکن بی‌درنگ خارج می‌شود.
step-mafia-interrogation = صحبت کنید و میان { $seats } رأی بدهید. یکی باید خارج شود.
mafia-inquiries-left = استعلام‌های باقی‌مانده: { $count }.
mafia-decider = حرف آخر دربارهٔ شلیک مافیا با { $seat } است.

## Prompts

ability-inquiry = استعلام وضعیت
ability-trust = اعتماد
ability-kill = شلیک
prompt-vote = به خروج چه کسی رأی می‌دهید؟
prompt-kill = مافیا به چه کسی شلیک کند؟
prompt-inquiry = استعلام وضعیت می‌خواهید؟
prompt-trust = به چه کسی اعتماد دارید؟
field-code = رمز
field-gun = تفنگ
field-side = ساید
field-decision = تصمیم
word-approve = تأیید
word-cancel = لغو
word-real = جنگی
word-blank = مشقی
word-citizens = شهروندان
word-mafia = مافیا

## The day

mafia-inquiry-voted =
    { $seat } استعلام وضعیت { $wanted ->
        [yes] می‌خواهد
       *[no] نمی‌خواهد
    }.
mafia-inquiry-declined = امروز استعلام وضعیت گرفته نمی‌شود.
mafia-status-given = تا اینجا { $mafia } مافیا، { $citizens } شهروند و { $independents } مستقل خارج شده‌اند.
mafia-interrogation-called = امروز { $seats } بازپرسی می‌شوند. یکی باید خارج شود.
mafia-indicted = در دفاعیه: { $seats }.
mafia-votes-counted = رأی‌های { $seat }: { $votes }.
mafia-called-off = رأی‌گیری باطل شد. امروز کسی با رأی خارج نمی‌شود.
mafia-code-guessed =
    { $seat } رمز { $code } را می‌زند و بمب { $right ->
        [yes] خنثی
       *[no] منفجر
    } می‌شود.
mafia-hands-shaken =
    { $seat ->
        [none] کسی اعتماد هر دو نفر را ندارد، پس رأی‌گیری می‌شود.
       *[other] هر دو نفر به { $seat } اعتماد دارند.
    }
mafia-card-drawn = { $seat } کارت «{ $card }» را می‌کشد. { $effect }
voted-kill =
    { $targets_count ->
        [0] { $seat } امشب شلیک نمی‌خواهد.
       *[other] { $seat } می‌خواهد به { $targets } شلیک شود.
    }
voted-trust =
    { $targets_count ->
        [0] { $seat } به کسی اعتماد ندارد.
       *[other] { $seat } به { $targets } اعتماد دارد.
    }
used-fire = { $seat } با تفنگ به { $targets } شلیک می‌کند.
used-showdown = { $seat } خارج می‌شود و { $targets } را با خود می‌برد.
used-take-along = { $seat } { $targets } را با خود می‌برد.
used-step-in = { $seat } فدایی می‌شود.
used-veto = { $seat } رأی‌گیری را لغو می‌کند.
notice-silenced = { $seat } امروز سایلنت است.
notice-bomb = جلوی { $seat } بمب گذاشته‌اند.
notice-bomb-defused = دیشب بمبی خنثی شد.
notice-gun = به شما تفنگ داده‌اند. امروز تا پیش از رأی‌گیری می‌توانید شلیک کنید.
notice-blank = تفنگ مشقی بود.
notice-shot-aimed = شلیکی به سوی { $seat } است.
notice-shot-cancelled = شلیک شما لغو شد و تیرتان می‌ماند.
notice-purchase = دیشب مافیا اقدام به خریداری کرد.
notice-negotiation = دیشب مافیا با کسی مذاکره کرد.
notice-spared = { $seat } در بازی می‌ماند.
notice-vertigo = سرگیجه دارید: توانایی امشب و رأی‌های فردای شما حساب نمی‌شود.

## Explanations

quality-mafia = مافیا
quality-turned = مذاکره‌شده
kill-mafia-shot = شلیک مافیا
kill-snipe = شلیک شهروند
kill-leon-shot = شلیک لئون
kill-riposte = شلیک تکاور
kill-final-shot = شلیک نهایی
kill-wrong-shot = شلیک اشتباه به شهروند
kill-zodiac = حملهٔ زودیاک
kill-ambush = کمین محافظ
kill-bomb = بمب
kill-gun = تفنگ جنگی
kill-terror = ترور
kill-showdown = دوئل کابوی
kill-tie = پیوند محقق
kill-lodge = سقوط لژ
kill-curse = طلسم
kill-role-guess = حدس درست نقش
kill-exposure = تاوان افشاگری
kill-bad-company = همنشین بد
rule-refunded = بازیکنی که لازم بود همان شب خارج شد، پس توانایی پس داده شد
rule-preempted = تیم حرکت دیگری کرد: { $deed }
rule-wrong-guess = حدس اشتباه بود
rule-stand-in = { $deed } یکی را جای دیگری گذاشت
rule-mafia-bomb = { $seat } رمز { $deed } را اشتباه حدس زد
mark-mafia-accused = زیر بازپرسی
mark-mafia-bomb = در خطر بمب
mark-mafia-due = در انتظار اثر
mark-mafia-reversed = استعلام وارونه
mark-cover = پوشش‌دار
mark-swindle = پنهان با شیادی
mark-gun = مسلح
mark-loaded = دارندهٔ تفنگ جنگی
mark-tie = پیوندخورده
mark-curse = طلسم‌شده
mark-once-cursed = طلسم‌شده در این دور
mark-last-laugh = برنده با رأی خروج
mark-free = آزاد در انتخاب ساید
mark-bound = ناگزیر با مافیا
mark-with-citizens = هم‌پیمان شهر
mark-with-mafia = هم‌پیمان مافیا
mark-found-out = لورفته
mark-turned = مذاکره‌شده
mark-tipped-off = باخبر
mark-on-the-story = پیگیر خبر
mark-guarded = تحت نگهبانی
mark-beyond-return = بی‌بازگشت
mark-disarmed = امشب بدون شلیک
mark-green-mile = در امان از دفاعیه
mark-red-carpet = راهی دفاعیه
mark-dizzy = دچار سرگیجه
