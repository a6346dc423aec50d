channels = کانال‌ها
channel-members = خوانندگان: { $names }
write-to = پیام: { $channel }
write-to-all = نوشتن برای همه
write-private = خصوصی: { $channel }
channel-closed = { $channel }: این کانال به روی شما بسته است. کانال دیگری انتخاب کنید.
write-barred = اکنون فقط فرمان، مثل { "\u2066/help\u2069" }
send = فرستادن
commands = فرمان‌ها
length-of = { $length } از { $limit } نویسه
markdown-hint = مارک‌داون کار می‌کند. با @نام بازیکنی را صدا می‌زنید و با #۱۲ به پیامی پیوند می‌دهید.
posts-none = هنوز کسی چیزی نگفته است.
posts-none-found = پیامی پیدا نشد.
posts-failed = پیام‌ها دریافت نشد.
earlier = قدیمی‌تر
later = تازه‌تر
latest = برگشت به آخرین پیام
first-unread = رفتن به اولین پیام نخوانده
unread-mark = تازه

## The forum thread

posts-by = پیام‌های
posts-by-everybody = همه
posts-search = جست‌وجو در گفت‌وگو
posts-search-hint = واژه، یا #۱۲
posts-search-go = جست‌وجو
quote = نقل‌قول
copy-post-link = کپی پیوند این پیام
votes-as-of = رأی‌ها تا این پیام
votes-at = رأی‌ها تا پیام { $post }
votes-closed = رأی‌گیری باز نبود.
copy-for-forum = کپی برای انجمن
copy-votes = شمارش آرا
copy-announcement = اعلامیهٔ امروز
copy-rules = پست قوانین
format-bbcode = BBCode
format-markdown = Markdown
