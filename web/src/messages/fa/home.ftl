tagline = مافیا، گرگینه و دیگر بازی‌های نقش پنهان، با گرداننده‌ای که هرگز سوتی نمی‌دهد.
host-a-game = ساختن بازی
play-now = همین حالا با ربات‌ها بازی کنید
nameless = مهمان
join-code = کد بازی
join = ورود
your-games = بازی‌های شما
more-pages = بیشتر
credits = نمادها از Lucide، قلم‌ها از Undercase و صابر راستی‌کردار. مجوزها

## Scenarios and roles

scenarios = سناریوها و نقش‌ها
game = بازی
scenario = سناریو
scenario-other = سناریوی دیگر
scenario-name = { $game }: { $setup }
scenario-failed = نقش‌های این سناریو دریافت نشد.
setup-for = { $name } ({ $most } نفر)
setup-for-range = { $name } ({ $fewest } تا { $most } نفر)
players = بازیکنان
range = { $fewest }–{ $most }
starting-mix = ترکیب آغازین
night-order = ترتیب شب
roles-in-play = نقش‌های این سناریو
roles-extra = نقش‌های دیگر
roles-all = نقش‌ها
role-count = ×{ $count }
role-secondary = افزون بر نقشی دیگر
house-rules = قوانین محلی
find-role = یافتن نقش
role-name = نام
categories = دسته‌ها
roles-found =
    { $count ->
        [0] نقشی پیدا نشد.
       *[other] { $count } نقش پیدا شد.
    }

## Opening a lobby

host-this = ساختن بازی با این سناریو
host-seats = میزی برای { $count } نفر. در لابی می‌توانید تغییرش دهید.
your-name = نام شما
your-part = جایگاه شما
part-player-choice = بازی می‌کنم
part-player-about = مثل بقیه فقط رازهای خودتان را می‌بینید.
part-spectator-choice = تماشا، بدون رازها
part-spectator-about = همان را می‌بینید که تماشاچی می‌بیند و هنوز می‌توانید بنشینید.
part-overseer-choice = تماشا، با دیدن همهٔ رازها
part-overseer-about = همهٔ نقش‌ها و انتخاب‌ها را می‌بینید و نمی‌توانید بازی کنید. این به جمع اعلام می‌شود.
creation-password = گذرواژهٔ ساختن بازی
creation-password-about = آن را از گردانندهٔ این سرور بگیرید. این دستگاه آن را به خاطر می‌سپارد.
open-lobby = باز کردن لابی
