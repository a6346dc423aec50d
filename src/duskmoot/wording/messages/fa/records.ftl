## Why a file is not opened as a game

refused-record-too-large = این فایل بیش از حد بزرگ است. خروجی یک بازی می‌تواند تا { $mebibytes } مبی‌بایت و { $values } مقدار داشته باشد.
refused-too-large-to-export = این بازی برای خروجی گرفتن بیش از حد بزرگ است: یک فایل می‌تواند تا { $mebibytes } مبی‌بایت و { $values } مقدار داشته باشد. شاید بدون گفتگو جا شود.
refused-imports-full = این سرور تا { $mebibytes } مبی‌بایت بازیِ بارگذاری‌شده نگه می‌دارد و برای این یکی جا ندارد.
refused-record-foreign = این فایل خروجی یک بازی Duskmoot نیست.
refused-record-damaged = این فایل خراب است و باز نشد.
refused-record-newer = این بازی با نسخهٔ تازه‌تری از Duskmoot ذخیره شده است.
refused-record-ruleset = این بازی قوانینی می‌خواهد که این سرور ندارد.

## Replays

refused-no-such-replay = چنین بازی‌ای اینجا نیست.
refused-not-in-replay = این بازی چنین بازیکن یا فازی ندارد.
refused-not-over = بازپخش پس از پایان بازی باز می‌شود.
refused-not-all-seeing = پیش از پایان بازی فقط میزبانی که همهٔ رازها را می‌بیند می‌تواند این را بداند.
