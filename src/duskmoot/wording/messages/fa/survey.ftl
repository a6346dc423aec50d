## Checks that answer in part

categorized =
    { $categories_count ->
        [0] نقش { $seat } دسته‌ای ندارد.
       *[other] دستهٔ نقش { $seat }: { $categories }.
    }
parity-told =
    شمار زنده‌هایی که { $quality } هستند { $odd ->
        [yes] فرد
       *[no] زوج
    } است.
roles-listed =
    { $roles_count ->
        [0] هیچ بازیکن زنده‌ای { $quality } نیست.
       *[other] نقش کسانی که { $quality } هستند: { $roles }.
    }
