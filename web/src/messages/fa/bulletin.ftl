bulletin = روزنامه
bulletin-new = تازه
bulletin-read = خواندن
bulletin-earlier = شمارهٔ قبلی
bulletin-later = شمارهٔ بعدی
bulletin-fits = می‌خورد به { $seats }
bulletin-origins = منبع‌ها و ویرایش‌ها
bulletin-origin = منبع: { $origin }
bulletin-was = پیش از ویرایش: { $words }
bulletin-struck-out = میزبان خط زده است
bulletin-overrides = حکم‌های میزبان
bulletin-ruled =
    { $holds ->
        [yes] تأیید شد
       *[no] رد شد
    }: { $ruling }

## The host’s review

bulletin-review = بازبینی
bulletin-draft = پیش‌نویس
bulletin-review-help = یادداشت‌های آبی را فقط شما می‌بینید. ویرایش چیزی را در بازی عوض نمی‌کند و در پایان مهلت، پیش‌نویس همان‌طور منتشر می‌شود. پس از بازی همه ویرایش‌های شما را می‌بینند.
bulletin-locked = این بخش از خود بازی می‌آید و ویرایش نمی‌شود.
bulletin-add = افزودن
bulletin-edit = ویرایش
bulletin-strike = خط زدن
bulletin-save = ذخیره
bulletin-item = مورد
bulletin-words = متن
bulletin-publish = انتشار
bulletin-unsaved = یک ویرایش ذخیره نشده و چاپ نخواهد شد.
bulletin-overrule = تغییر یک شانس یا مرگ
bulletin-overrule-help = این کار بازی را تغییر می‌دهد و ثبت می‌شود. پیش‌نویس از نو چیده می‌شود، پس بعد از آن ویرایش کنید.
bulletin-overruled = تغییر کرد
