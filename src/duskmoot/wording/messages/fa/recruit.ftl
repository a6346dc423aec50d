recruitment-tried =
    { $worked ->
        [yes] موفق شد: { $seat } تغییر ساید داد.
       *[no] موفق نشد: { $seat } تغییر ساید نداد.
    }
mark-recruited = جذب‌شده
rule-recruited = جذب‌کننده‌ها به ترتیب صندلی عمل می‌کنند و { $seat } پیش‌تر با { $deed } جذب شده بود
rule-unrecruitable = { $seat } جذب‌شدنی نیست
rule-deadly-recruitment = جذب { $seat } مرگبار است ({ $deed })
