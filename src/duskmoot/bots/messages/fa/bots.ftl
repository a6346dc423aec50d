# Each name is one word.
bot-names = سرو چنار بید افرا نارون سپیدار بلوط ارغوان سنجد صنوبر شمشاد زیتون انار گردو

## What a bot writes to its team

advice-power = من می‌گویم { $target }؛ بعید نیست { $role } باشد.
advice-trail = من می‌گویم { $target }؛ دنبال یکی از ماست.
advice-trusted = من می‌گویم { $target }؛ جمع هیچ‌وقت به او رأی نمی‌دهد.
advice-rival = من می‌گویم { $target }؛ به نظر رقیب ماست.
advice-any = من می‌گویم { $target }، مگر اینکه فکر بهتری داشته باشید.
advice-follow = قبول: { $target }.
advice-cover = اگر کار به ادعای نقش کشید، { $role } را به من بسپارید.
