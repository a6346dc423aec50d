vote-final = شمارش نهایی، { $phase }
vote-nobody = کسی رأی نداد.
vote-weight = با وزن { $weight }
vote-totals = مجموع
vote-total = { $name }: { $total }
vote-unweighed = این‌جا برگه‌های رأی شمرده می‌شود. برای دیدن وزنشان «همه‌چیز آشکار» را انتخاب کنید.
holders = { $name }، پیش‌تر { $former }
