## Fouls and points

fouled = { $seat } اخطار شمارهٔ { $count } را می‌گیرد.
awarded = امتیاز داور برای { $seat }: { $points }.
vote-cancelled = رأی‌گیری امروز لغو می‌شود.
ability-foul = اخطار
kill-fouls = حکم داور
mark-fouls = اخطار: { $charges }
mark-lost-turn = محروم از یک نوبت صحبت
mark-silent-turn = در این نوبت ساکت
trait-grants-lost-turn = نوبت صحبت بعدی بازیکن را می‌گیرد
trait-sends-off = بازیکن را اخراج می‌کند
trait-cancels-vote = رأی‌گیری روز را لغو می‌کند
refused-no-judge = این بازی اخطار و امتیاز ندارد.
refused-award-too-soon = امتیازها پس از پایان بازی داده می‌شود.
refused-award-out-of-range = داور حداکثر { $most } امتیاز می‌تواند بدهد یا بگیرد، تا دو رقم اعشار.

## The protocol sheet

sheet-seat = صندلی
sheet-player = بازیکن
sheet-role = نقش
sheet-fouls = اخطارها
sheet-column = { $phase }: { $what }
sheet-nominations = نامزد خروج
sheet-exits = خروج
sheet-total = امتیاز
sheet-games = بازی‌ها
sheet-all-points = امتیاز همهٔ بازی‌ها
points-win = برد
points-judge = داور
