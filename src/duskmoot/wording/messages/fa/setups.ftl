## What stands in the way of a deal

setup-outside-range = این سناریو برای { $least } تا { $most } بازیکن است.
setup-outside-size = این سناریو برای { $least } بازیکن است.
setup-outside-ruleset = این بازی با { $least } تا { $most } بازیکن انجام می‌شود.
setup-no-default = بعضی صندلی‌ها نقش ندارند. نقش اضافه کنید، نقش پیش‌فرض بگذارید یا سقف بازیکنان را کم کنید.
setup-unique-repeated = نقش کافی نیست، چون این‌ها فقط یک بار پخش می‌شوند: { $roles }. یکی را بردارید یا نقش‌های دیگری اضافه کنید.
setup-pool-empty = از یک کیسه بیش از تعداد برگه‌هایش قرعه کشیده می‌شود. برگه اضافه کنید یا کمتر بکشید.
setup-too-few-eligible = ممکن است بازیکن کافی برای داشتن { $what } نباشد. از آن کمتر پخش کنید یا نقش‌های سازگار بیشتری بگذارید.
setup-no-luck = تقریباً هیچ قرعه‌ای بازیِ شدنی نمی‌دهد. نقش‌های بیشتری بگذارید.
setup-no-late-seat = در پیش‌فرض، نقشی برای بازیکن دیررسیده نمانده است.
setup-illegal = ممکن است پخش نقش خلاف قانون شود: { $rule }
setup-runaway = نقش‌ها پیش از شروع بازی بی‌وقفه یکدیگر را فعال می‌کنند.
setup-already-won =
    { $sides_count ->
        [0] ممکن است بازی پیش از شروع تمام شود.
       *[other] ممکن است بازی پیش از شروع به سود { $sides } تمام شود.
    } تعداد هر ساید را تغییر دهید.

## Warnings

setup-unique-redrawn = ممکن است نقش یکتای { $role } دو بار بیاید؛ چنین قرعه‌ای تکرار می‌شود.
setup-win-ruled-out = قواعد پیروزی این حالت برای نقش { $role } راهی برای بردن نمی‌گذارد.
setup-idle-role = شاید { $role } کاری برای انجام دادن نداشته باشد. یکی از این‌ها را اضافه کنید: { $needed }.
setup-plain-identities = این هویت‌ها سر میز توانایی ندارند و عضو سادهٔ سازمان خود هستند: { $roles }.
guideline-range = راهنمای { $guideline } برای { $least } تا { $most } بازیکن طراحی شده است.
guideline-too-few = راهنمای { $guideline } دست‌کم { $limit } «{ $roles }» می‌خواهد، ولی ممکن است { $dealt } تا پخش شود.
guideline-too-many = راهنمای { $guideline } حداکثر { $limit } «{ $roles }» را می‌پذیرد، ولی ممکن است { $dealt } تا پخش شود.
