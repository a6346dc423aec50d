ruleset-masquerade = بالماسکهٔ فضایی
ruleset-masquerade-about = خدمه در برابر خائن‌ها و انگل‌ها در ایستگاهی فضایی، برگرفته از Ephemeral Space. کسی نمی‌داند چه هویت‌هایی در بازی است.
