side-red = تیم قرمز
side-black = تیم سیاه
group-black = تیم سیاه
channel-black = تیم سیاه
seat-by-number = شمارهٔ { $number } { $name }

option-meeting_seconds = شب معارفهٔ تیم سیاه
option-tie_seconds = دفاعیه پس از تساوی
option-win_points = امتیاز برد
option-best_move_two = امتیاز حرکت برتر با دو سیاه
option-best_move_three = امتیاز حرکت برتر با سه سیاه
option-extra_points = بیشترین امتیازی که داور می‌تواند بدهد یا کم کند

## Play

step-meeting = شب معارفه: تیم سیاه برای تنها بار با هم مشورت می‌کند.
step-night = شب است. تیم سیاه شلیک می‌کند و دُن و کلانتر استعلام می‌گیرند.
step-best-move = کشتهٔ شب، اگر کسی کشته شده باشد، می‌تواند حرکت برتر بزند.
step-last-words = { $seat } یک دقیقه وصیت می‌کند.
step-poll-vote = به نامزدهای خروج رأی بدهید. رأی داده‌نشده به نامزد آخر می‌رسد.
step-moving = { $seats } همگی بیرون بروند؟ { $needed } رأی لازم است.

ability-kill = شلیک
ability-check = استعلام
ability-best-move = حرکت برتر
prompt-kill = به چه کسی شلیک می‌کنید؟ اگر همهٔ تیم یک نفر را نزنند، تیر خطا می‌رود.
prompt-check = استعلام چه کسی را می‌گیرید؟
prompt-best-move = کدام سه بازیکن سیاه‌اند؟
prompt-motion = همگی بیرون بروند؟
pass-vote = دست بلند نمی‌کنم
pass-runoff = دست بلند نمی‌کنم

trait-when-night-best-move = اگر شب اول کشته شود حرکت برتر دارد
trait-when-day-last-words = می‌تواند آن را هنگام وصیت بزند
mark-named = نام‌برده در حرکت برتر
trait-grants-named = سه مظنون را نام می‌برد
points-best-move = حرکت برتر
quality-black = سیاه
quality-sheriff = کلانتر
kill-shot = شلیک تیم سیاه

nobody-died = تیر تیم سیاه خطا رفت.
used-best-move = حرکت برتر { $seat }: { $targets }.

## The narrator

narrate-wake-group-black = نوبت تیم سیاه است.
narrate-sleep-group-black = تیم سیاه بخوابد.
narrate-pass-kill = تیر خطا
narrate-step-moving = چه کسی موافق است که { $seats } همگی بیرون بروند؟ دست بلند کنید.
narrate-wake-role-don = دُن بیدار شود و دنبال کلانتر بگردد.
narrate-sleep-role-don = دُن بخوابد.
narrate-wake-role-sheriff = کلانتر بیدار شود و استعلام بگیرد.
narrate-sleep-role-sheriff = کلانتر بخوابد.

## The rules post

rules-post-vote = در نوبت صحبت خود می‌توانید یک نفر را نامزد خروج کنید. فقط برای نامزدها رأی می‌گیرند و رأی داده‌نشده به نامزد آخر می‌رسد. در تساوی، نامزدها دفاع می‌کنند و دوباره رأی می‌گیرند. اگر همان افراد باز مساوی شوند، بیش از نیمی از میز می‌تواند همه‌شان را بیرون کند.
rules-post-win-red = تیم قرمز وقتی می‌برد که هیچ سیاهی در بازی نمانده باشد.
rules-post-win-black = تیم سیاه وقتی می‌برد که دست‌کم هم‌اندازهٔ قرمزها باشد.
rules-post-draw = اگر سه شب و سه روز کسی بیرون نرود، بازی مساوی است.
