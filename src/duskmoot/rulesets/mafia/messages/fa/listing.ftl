ruleset-mafia-aliases = مافیای ایرانی، شب‌های مافیا
