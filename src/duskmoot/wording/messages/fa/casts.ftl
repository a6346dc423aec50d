casts-secret = یکی از این ترکیب‌ها به قرعه انتخاب می‌شود و به کسی گفته نمی‌شود کدام (در کل { $count })
casts-open = یکی از این ترکیب‌ها به قرعه انتخاب و در آغاز اعلام می‌شود (در کل { $count })
casts-cast = { $name }، احتمال { $chance } ({ $percent }): { $entries }
casts-more = { $count } ترکیب دیگر از حرف‌های زیر به دست می‌آیند. صفحهٔ بازی هر یک را با احتمالش نشان می‌دهد.
casts-letters = در کل { $count } حرف کشیده می‌شود و شمار هر حرف ردیف‌هایش را تعیین می‌کند
casts-letter = { $name } در { $percent } قرعه‌ها می‌آید.
casts-row =
    { $name ->
        [odd] شمار فرد از { $letter }
        [even] شمار زوج از { $letter }
       *[other] { $letter } × { $name }
    }، احتمال { $chance } ({ $percent }): { $entries }
casts-nothing = هیچ
casts-either = { $one } یا { $other }
casts-set = یکی از «{ $name }»
deal-no-cast = این کارت‌ها با هیچ‌یک از ترکیب‌های سناریو جور نیستند.
