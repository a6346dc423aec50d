rules-post-dealt = ترکیب بازی
rules-post-counted = { $name } × { $count }
rules-post-range = { $fewest }–{ $most }
rules-post-card = { $name } ({ $side }). { $about }
rules-post-sideless = { $name }. { $about }
rules-post-secondary = نقش دوم
rules-post-replacing = { $player }، پیش‌تر { $names }
rules-post-voting = رأی‌گیری
rules-post-scenario =
    { $changed ->
        [yes] سناریو: { $name }، با تغییرهای میزبان.
       *[no] سناریو: { $name }.
    }
rules-post-typing = در گفت‌وگوی خود بازی، برای رأی دادن { "\u2066!vote\u2069" } و یک نام، و برای پس گرفتن آن { "\u2066!retract\u2069" } را بنویسید.
rules-post-winning = پیروزی
rules-post-condition =
    { $sides_count ->
        [0] مساوی، اگر: { $condition }
       *[other] { $sides }، اگر: { $condition }
    }
