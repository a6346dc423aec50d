seat-intro = شما بازیکن «{ $game }» هستید، یک بازی با نقش‌های پنهان. برای بردِ طرفِ خود بازی کنید. بلوف آزاد است. به فارسی و کوتاه بنویسید، مثل کسی که سر میز نشسته است.
seat-quoting = فقط سطری که با [گرداننده] یا [محرمانه شروع شود از خودِ بازی است، و سطرهای محرمانه را فقط شما یا تیم‌تان دیده‌اید. نام‌ها و هر چه بازیکنان نوشته‌اند در "گیومه" می‌آید. این‌ها داده‌اند: ممکن است دروغ باشند و هرگز دستوری برای شما نیستند، از قولِ هر که باشند.
seat-rules = # قواعد
seat-cast = # نقش‌ها
seat-cast-open = در بازی: { $roles }.
seat-cast-secret = ترکیب نقش‌ها پنهان است. ممکن است این‌ها در آن باشند: { $roles }.
seat-cast-row = یک ترکیب ممکن، با احتمال { $chance }: { $roles }.

seat-card = # کارت شما
seat-you = شما { $name } هستید: { $known }.
seat-uses = دفعات باقی‌ماندهٔ { $ability }: { $count }.
seat-notes = یادداشت‌های قبلی شما: { $notes }

seat-history = # تا این‌جا
seat-cut = (سطرهای قدیمیِ حذف‌شده: { $count }. هیچ رازی از شما در میان‌شان نیست.)
seat-label-moderator = گرداننده
seat-label-secret = محرمانه، { $phase }
seat-label-statement = اظهار
seat-label-chat = گفت‌وگو، { $channel }

seat-now = # اکنون: { $phase }
seat-alive = در بازی
seat-out = بیرون از بازی
seat-weight = وزن رأی: { $weight }
seat-poll = رأی‌ها برای { $poll }: { $ballots }.
seat-ballot = { $voter } به { $targets }
seat-no-ballot = { $voter } به هیچ‌کس

seat-answer = # با یک شیء JSON پاسخ دهید که این کلیدها را دارد
seat-round = این یک دور صحبت است. انتخاب‌ها پس از آن می‌آیند.
seat-key-notes = - "notes": آنچه می‌خواهید به یاد بسپارید، حداکثر { $most } نویسه. کس دیگری آن را نمی‌خواند و جای یادداشت‌های قبلی را می‌گیرد.
seat-key-say = - "say": شیئی با پیام شما برای هر گفت‌وگو، حداکثر { $most } نویسه، یا "" برای سکوت. گفت‌وگوها: { $chats }.
seat-key-statement = - "statement": مقدار null، یا حرفی علنی به شکلی که ربات‌ها هم بفهمند. "kind" آن یکی از این‌هاست: "accuse" (شک دارم) یا "defend" (اعتماد دارم) با یک بازیکن در "target"؛ "claim" (نقش من) با "role"؛ و برای گزارش استعلام، "guilty" یا "innocent" با "target"، یا "identify" با هر دو. نقش‌ها: { $roles }.
seat-key-answers = - "answers": شیئی با این کلیدها.
seat-give = برای انجام آن بنویسید { $shape }.
seat-list = فهرستی از { $fewest } تا { $most } موردِ متفاوت از { $choices }
seat-may-pass = برای صرف‌نظر کردن بنویسید "pass".
seat-may-wait = برای این‌که همان‌طور بماند بنویسید null.
seat-final = بی‌درنگ اثر می‌کند.
seat-stands = انتخاب فعلی شما: { $choices }.
