## A bulletin as plain text

published =
    { $title }. { $dateline }.
    { $body }
drafted =
    پیش‌نویس { $title }. { $dateline }.
    { $body }
sourced =
    پشت پردهٔ { $title }. { $dateline }.
    { $body }
bulletin-lines =
    { $upper }
    { $lower }
bulletin-heading = { $heading }:
bulletin-item = • { $item }
bulletin-struck = • میزبان خط زد: { $item }
bulletin-rewritten = { $item } (پیش از ویرایش میزبان: { $was })
bulletin-sourced = { $item } (منبع: { $origin })

## The host’s review

bulletin-own-words = { $words }
bulletin-by-host = گرداننده
overruled =
    { $holds ->
        [yes] به حکم گرداننده چنین می‌شود: { $ruling }.
       *[no] به حکم گرداننده چنین نمی‌شود: { $ruling }.
    }
rule-overruled = گرداننده چنین حکم کرد
refused-no-draft = اکنون پیش‌نویسی برای ویرایش نیست.
refused-no-such-item = پیش‌نویس چنین بخشی ندارد.
refused-section-locked = این بخش از خود بازی می‌آید و ویرایش نمی‌شود.
refused-wrong-kind-of-item = جای این مورد در این بخش پیش‌نویس نیست.
refused-item-too-long = هر مورد حداکثر { $most } نویسه دارد.
refused-section-full = هر بخش پیش‌نویس حداکثر { $most } مورد دارد.
kill-overruled = حکم گرداننده
ruling-dies = { $seat } می‌میرد
ruling-roll = شانس { $percent } درصدی { $seat } برای { $purpose } می‌گیرد
