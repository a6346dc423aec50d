refused-studio-busy = اکنون روی سناریوهای زیادی کار می‌شود. کمی بعد دوباره تلاش کنید.
refused-studio-overrun = بررسی این سناریو پس از { $seconds } ثانیه متوقف شد.
refused-no-estimate = برآورد فقط در لابی‌ای هست که نقش‌هایش معلوم باشد.
refused-studio-unplayable = این سناریو با این تعداد بازیکن قابل بازی نیست.
refused-studio-endless = ربات‌ها این بازی را در محدودهٔ مجاز کارگاه به پایان نرساندند.
