## Steps

step-acting = شب هنوز تمام نشده است.
step-talking = آزادانه صحبت کنید.
step-speaking = نوبت صحبت { $seat } است.
step-speaking-silent = { $seat } در این نوبت حق صحبت ندارد، ولی می‌تواند کسی را نامزد کند.
step-last-words = { $seat } وصیت می‌کند.
step-last-act-pause = { $seat } خارج می‌شود. لحظه‌ای برای حرکت آخر فرصت هست.
step-last-act-appoint = { $seat } مقامش را واگذار می‌کند.
step-direction = { $seat } جهت صحبت‌ها را تعیین می‌کند.
step-standing = چه کسی نامزد انتخابات می‌شود؟
step-poll-vote =
    { $needed ->
        [0] رأی بدهید. هر که بیشترین رأی را بیاورد خارج می‌شود.
       *[other] رأی بدهید. برای خروج یک بازیکن { $needed } رأی لازم است.
    }
step-poll-runoff = رأی‌گیری دوباره، پس از تساوی میان { $seats }.
step-poll-elect = انتخابات.
step-poll-elect-runoff = دور دوم انتخابات، پس از تساوی میان { $seats }.
step-poll-pick = میز یک بازیکن را برمی‌گزیند.
step-poll-pick-runoff = دور دوم، پس از تساوی میان { $seats }.
step-moving = بله یا خیر به { $seats }؟ { $needed } رأی لازم است.
nominees = نامزدهای خروج: { $seats }.

## Prompts

ability-yield = پایان صحبت
ability-nominate = نامزد کردن
ability-stand = نامزد شدن
ability-step-down = کناره‌گیری
ability-direction = جهت
ability-runoff = رأی دوباره
ability-elect = انتخابات
ability-elect-runoff = دور دوم
ability-pick = گزینش
ability-pick-runoff = دور دوم
ability-motion = پیشنهاد
ability-appoint = تعیین جانشین
ability-rule = قوانین
pass-stand = داوطلب نمی‌شوم
prompt-nominate = چه کسی را نامزد خروج می‌کنید؟
prompt-runoff = به خروج چه کسی رأی می‌دهید؟
prompt-elect = چه کسی را انتخاب می‌کنید؟
prompt-elect-runoff = چه کسی را انتخاب می‌کنید؟
prompt-pick = چه کسی را برمی‌گزینید؟
prompt-pick-runoff = چه کسی را برمی‌گزینید؟
prompt-motion = موافقید؟
prompt-appoint = جانشین شما کیست؟
prompt-direction = صحبت‌ها در کدام جهت بچرخد؟
field-answer = پاسخ
field-role = نقش
field-direction = جهت
word-yes = بله
word-no = خیر
word-clockwise = ساعتگرد
word-anticlockwise = پادساعتگرد
mark-office = صاحب مقام
quality-attacked = هدف حملهٔ امشب

## What happens

nominated = { $seat }، { $target } را نامزد خروج می‌کند.
stood =
    { $seats_count ->
        [0] کسی نامزد انتخابات نمی‌شود.
       *[other] نامزدهای انتخابات: { $seats }.
    }
stepped-down = { $seat } کناره می‌گیرد.
direction-set = صحبت‌ها { $direction } می‌چرخد و { $seat } آخر از همه صحبت می‌کند.
elected =
    { $seats_count ->
        [0] کسی انتخاب نمی‌شود.
       *[other] برندهٔ انتخابات: { $seats }.
    }
tied = رأی { $seats } برابر است.
casting-vote = رأی سرنوشت‌ساز با { $seat } است و به { $target } می‌رسد.
motion-decided =
    { $carried ->
        [yes] پیشنهاد دربارهٔ { $seats } تصویب می‌شود.
       *[no] پیشنهاد دربارهٔ { $seats } رد می‌شود.
    }
voted-runoff =
    { $targets_count ->
        [0] { $seat } رأی ممتنع می‌دهد.
       *[other] { $seat } به خروج { $targets } رأی می‌دهد.
    }
voted-elect =
    { $targets_count ->
        [0] { $seat } رأی ممتنع می‌دهد.
       *[other] { $seat } به انتخاب { $targets } رأی می‌دهد.
    }
voted-elect-runoff =
    { $targets_count ->
        [0] { $seat } رأی ممتنع می‌دهد.
       *[other] { $seat } به انتخاب { $targets } رأی می‌دهد.
    }
voted-motion =
    { $targets_count ->
        [0] { $seat } رأی منفی می‌دهد.
       *[other] { $seat } رأی مثبت می‌دهد.
    }
used-appoint = { $seat } مقامش را به { $targets } واگذار می‌کند.
day-ended = روز تمام شد.
pointed-out =
    { $seats_count ->
        [0] هیچ‌کس { $quality } نیست.
        [1] { $seats } { $quality } است.
       *[other] { $seats } { $quality } هستند.
    }
undealt-shown = کارت‌های پخش‌نشده: { $roles }.

## On a role's card

trait-ends-day = می‌تواند روز را تمام کند
trait-told = شب‌ها چیزی به او گفته می‌شود
trait-told-attacked = قربانی شب را می‌داند
trait-takes-undealt = می‌تواند یک کارت پخش‌نشده بردارد

## Host options

option-turn_seconds = نوبت صحبت
option-vote_seconds = هر دور رأی‌گیری
option-last_words_seconds = وصیت
