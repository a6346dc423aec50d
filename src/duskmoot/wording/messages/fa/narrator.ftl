narrate-eyes-closed = شب شد. همه چشم‌ها را ببندند.
narrate-eyes-open = روز شد. همه چشم‌ها را باز کنند.
narrate-several = { $role } × { $count }
narrate-step-speaking = { $seat }، نوبت صحبت توست.
narrate-step-speaking-silent = { $seat }، در این نوبت حق صحبت نداری. کسی را نامزد می‌کنی؟
narrate-step-standing = هر کس داوطلب انتخابات است دست بلند کند.
narrate-step-direction = { $seat }، نوبت صحبت از کدام طرف بچرخد؟
narrate-step-last-words = { $seat }، وصیتت را بگو.
narrate-step-last-act = { $seat }، یک حرکت آخر داری.
narrate-step-last-act-pause = { $seat }، حرکت آخری داری؟
narrate-step-last-act-appoint = { $seat }، جانشینت کیست؟
narrate-step-poll-vote = رأی می‌گیریم. چه کسی بیرون برود؟
narrate-step-poll-runoff = دوباره رأی می‌گیریم. چه کسی بیرون برود؟
narrate-step-poll-elect = انتخابات را برگزار می‌کنیم. به چه کسی رأی می‌دهید؟
narrate-step-poll-elect-runoff = دوباره میان { $seats } رأی می‌گیریم. به چه کسی رأی می‌دهید؟
narrate-step-moving = رأی‌گیری دربارهٔ { $seats } است. موافقان دست بلند کنند.
narrate-wake-role = { $role } بیدار شود.
narrate-wake-one = { $role } فقط اگر به شانه‌اش زدم بیدار شود.
narrate-sleep-role = { $role } بخوابد.
narrate-wake-group = نوبت { $group } است. بیدار شوید.
narrate-sleep-group = همگی بخوابید.

## Headings for the narrator alone

narrate-rounds = پیش از بیدارباش
narrate-calls-ahead = خبرها، و سپس توانایی‌های پنهان روز
narrate-by-touch = { $seat }، بی‌صدا

## A list of names, and a deal of physical cards

refused-bad-names = { $faults }
refused-too-many-names = فهرست { $names } نام دارد و این سناریو { $seats } صندلی.
names-fault = شمارهٔ { $place }، «{ $name }»: { $why }
names-repeat = خیلی شبیه { $name } است. به یکی از آن‌ها حرفی اضافه کنید.
refused-deal-misfit =
    این کارت‌ها با سناریو نمی‌خواند.
    { $faults }
refused-not-every-hand = برای هر بازیکن یک کارت وارد کنید.
deal-no-role = { $seat } کارتی از این بازی ندارد.
deal-too-few = { $what }: { $held } تا وارد شده، ولی سناریو { $limit } تا می‌خواهد.
deal-too-many =
    { $limit ->
        [0] { $what }: در این سناریو نیست.
       *[other] { $what }: { $held } تا وارد شده، ولی سقف سناریو { $limit } تا است.
    }
deal-undealt = بگویید کدام { $cards } کارت پخش نشده مانده است.
deal-ineligible = با این نقش، { $seat } نمی‌تواند { $role } هم باشد.

## Refusals

refused-not-narrated = این بازی گرداننده ندارد.
refused-nothing-to-undo = چیزی برای برگرداندن نیست.
refused-hand-not-counted = { $seat } نمی‌تواند چنین رأیی بدهد.

## With a phone each, the night prompt of those who have no move

ability-hunch = حدس
prompt-hunch = به چه کسی بیشتر مشکوکید؟
