## The built-in setups, whose English is in their own files

setup-standard = استاندارد
setup-standard-about = مافیای ایرانی، با نوبت صحبت، دفاعیه و هفت نقش.
setup-bazpors = بازپرس
setup-bazpors-about = بازپرس دو نفر را به دفاعیه می‌کشد و محقق مظنونی را با خود می‌برد.
setup-classic = کلاسیک
setup-classic-about = پدرخوانده و یارانش در برابر دکتر و کارآگاه.
setup-godfather = پدرخوانده
setup-godfather-about = حس ششم، خریداری، نوستراداموس و کارت‌های حرکت آخر.
setup-mafia-nights = شب‌های مافیا
setup-mafia-nights-about = شهردار، روان‌پزشک، جان‌سخت و کارت‌های حرکت آخر.
setup-mountainous = بدون نقش
setup-mountainous-about = هیچ توانایی‌ای نیست، فقط صحبت و رأی.
setup-mozakereh = مذاکره
setup-mozakereh-about = مافیا می‌تواند با مذاکره شهروندی را به ساید خود بیاورد.
setup-nightless = بدون شب
setup-nightless-about = مافیایی بزرگ که شلیک ندارد و باید با رأی ببرد.
setup-quick = سریع
setup-quick-about = شروع با شب و روزهای ساده، با دکتر و کارآگاه.
setup-takavar = تکاور
setup-takavar-about = هر شب یک گروگان، و تکاوری که شلیک را جواب می‌دهد.
setup-white-flag = پرچم سفید
setup-white-flag-about = بدون توانایی؛ مافیا وقتی یک نفر بماند می‌بازد.
setup-zodiac = زودیاک
setup-zodiac-about = قاتلی تنها میان دو ساید، با بمب و تفنگ در روز.
