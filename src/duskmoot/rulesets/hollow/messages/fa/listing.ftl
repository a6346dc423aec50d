ruleset-hollow = گرگینه
ruleset-hollow-about = بازی کلاسیک دهکده، با پیشگو، جادوگر، شکارچی و کوپید. بحث آزاد است و کارت مرده‌ها رو می‌شود.
ruleset-hollow-aliases = گرگینه‌ها، گرگ‌نما، ورولف
