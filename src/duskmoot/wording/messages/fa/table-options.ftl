option-whispers = درِگوشی
option-whispers-help = در روز، هر بازیکن زنده می‌تواند به یک نفر دیگر پیام بدهد.
option-whispers-off = خاموش
option-whispers-announced = با اعلام عمومی
option-whispers-silent = بدون اعلام
option-wills = وصیت‌نامه
option-wills-help = هر بازیکن می‌تواند متنی بگذارد که با مرگش نشان داده می‌شود.
option-post_cap = بیشترین پیام هر بازیکن در یک فاز
option-post_cap-help = با ۰ سقفی نیست. رأی‌ها و گفت‌وگوهای خصوصی شمرده نمی‌شوند.
option-post_cap-0 = بدون سقف
option-post_cap_lift_minutes = چند دقیقه پیش از مهلت، سقف برداشته شود
option-post_cap_lift_minutes-help = با ۰ هرگز برداشته نمی‌شود. اگر روز از این بلندتر نباشد، در یک‌پنجم پایانی برداشته می‌شود.
option-anonymous = صندلی‌های ناشناس
option-anonymous-help = صندلی‌ها بُر می‌خورند و همه تا پایان بازی نامی ساختگی دارند.
option-lock_votes = قفل شدن رأی‌ها وقتی یک اشتباه بازی را می‌بازد
option-lock_votes-help = بر پایهٔ دانسته‌های همهٔ میز است، پس چیزی را لو نمی‌دهد.
option-role_messages = پیام نقش برای کپی
option-role_messages-help = نقش و نتیجه‌های هر بازیکن، آمادهٔ چسباندن در پیام خصوصی یک انجمن.

rules-post-table = سر این میز
table-whispers-announced = در روز، بازیکنان زنده می‌توانند درِگوشی حرف بزنند. همه می‌فهمند چه کسی با چه کسی حرف زده است.
table-whispers-silent = در روز، بازیکنان زنده می‌توانند درِگوشی حرف بزنند. بازیکن دیگری خبردار نمی‌شود.
table-wills = وصیت‌نامهٔ هر بازیکن با مرگش نشان داده می‌شود.
table-post_cap =
    هر بازیکن در هر فاز { $cap } پیام عمومی دارد.{ $minutes ->
        [0] { "" }
       *[other] { " " }سقف { $minutes } دقیقه پیش از مهلت برداشته می‌شود، یا در یک‌پنجم پایانی روزی که از این بلندتر نباشد.
    }
table-anonymous = صندلی‌ها بُر خورده و ناشناس‌اند. نام‌های واقعی در پایان بازی نشان داده می‌شوند.
table-lock_votes = در روزی که بنا بر دانسته‌های میز یک اشتباه می‌تواند بازی را ببازد، رأی‌ها عوض نمی‌شوند.
table-role_messages = پیام نقش هر بازیکن را خود او یا میزبانی که همهٔ رازها را می‌بیند می‌تواند برای انجمن کپی کند.

channel-whispers = درِگوشی‌ها
whispered = { $seat } با { $to } درِگوشی حرف می‌زند.
push-whisper = پیام تازه‌ای دارید.
will-read = وصیت‌نامهٔ { $seat }: { $words }
votes-locked = یک اشتباه می‌تواند بازی را ببازد، پس رأی‌ها اکنون قفل‌اند.
votes-are-final = رأی‌ها قفل‌اند: رأیی که داده شد عوض نمی‌شود.
name-revealed = { $former } همان { $name } بود.
seat-changed-hands = { $former } پیش از جایگزینی روی صندلی { $seat } بود.
somebody-replaced = { $by } یک بازیکن را جایگزین کرد.
copy-role-message = { $title }: پیام نقش برای { $seat }
copy-results = { $title }، { $phase }: فقط برای { $seat }

refused-no-whispers = این بازی درِگوشی ندارد.
refused-cannot-whisper = اکنون نمی‌توانید درِگوشی حرف بزنید. درِگوشی برای زنده‌هاست، در روز.
refused-whisper-to-whom = بگویید درِگوشی برای کیست: ‎/w، نام یا شمارهٔ بازیکن، و حرفتان. چیزی فرستاده نشد.
refused-too-many-whispers = هر { $limit } درِگوشیِ مجاز در این فاز را فرستاده‌اید.
refused-no-wills = این بازی وصیت‌نامه ندارد.
refused-will-is-sealed = وصیت‌نامه پس از خروج نویسنده‌اش عوض نمی‌شود.
refused-post-cap = به سقف پیام‌های این فاز، یعنی { $cap }، رسیده‌اید. هنوز می‌توانید رأی بدهید.
refused-anonymous = این کار لو می‌دهد چه کسی روی صندلی ناشناس نشسته است.
refused-anonymous-host = نخست میزبانی را واگذارید، وگرنه رفتنتان صندلی شما را لو می‌دهد.
refused-no-role-messages = این بازی پیام نقشی برای کپی ندارد.
refused-not-a-resolver = این فقط برای بازی‌ای است که تاپیکش در سایت دیگری است.
refused-vote-in-the-thread = رأی‌های این بازی در تاپیک خودش داده می‌شوند.
refused-not-day = نتیجهٔ روز را فقط در روز می‌شود وارد کرد.
refused-somebody-must-go = طبق این قوانین امروز یک نفر باید بیرون برود. او را انتخاب کنید.
refused-cannot-be-voted-out = طبق این قوانین { $seat } اکنون با رأی بیرون نمی‌رود.
