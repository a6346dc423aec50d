## What players say by statement

declared = { $seat } چیزی اعلام می‌کند.
declared-claim = { $seat }: «نقش من { $role } است.»
declared-guilty = { $seat }: «{ $night ->
        [none] استعلام دارم
        [0] استعلام شب معارفه
       *[other] استعلام شب { $night }
    }: { $target } علیه ماست.»
declared-innocent = { $seat }: «{ $night ->
        [none] استعلام دارم
        [0] استعلام شب معارفه
       *[other] استعلام شب { $night }
    }: { $target } با ماست.»
declared-identify = { $seat }: «{ $night ->
        [none] استعلام دارم
        [0] استعلام شب معارفه
       *[other] استعلام شب { $night }
    }: نقش { $target } { $role } است.»
declared-accuse = { $seat }: «به { $target } مشکوکم.»
declared-defend = { $seat }: «به { $target } اعتماد دارم.»

## With a reason, or as a question

declared-claim-pressed = { $seat }: «پیش از آن‌که به من رأی بدهید: نقش من { $role } است.»
declared-claim-counter = { $seat }: «این نمی‌شود. نقش خود من { $role } است.»
declared-claim-was-blocked = { $seat }: «{ $night ->
        [none] دیشب
        [0] شب معارفه
       *[other] شب { $night }
    } جلوی کارم را گرفتند.»
declared-accuse-hunch = { $seat }: «{ $wording ->
       *[0] مدرکی ندارم، ولی { $target } به دلم نمی‌نشیند.
        [1] فکرم مدام سمت { $target } می‌رود. فقط یک حس است.
        [2] حسم می‌گوید { $target }.
    }»
declared-accuse-pressure = { $seat }: «{ $wording ->
       *[0] سرنخ زیادی نداریم. بگذارید { $target } جواب بدهد.
        [1] می‌خواهم حرف‌های { $target } را بشنوم.
        [2] باید از جایی شروع کنیم. { $target } چطور؟
    }»
declared-accuse-still = { $seat }: «{ $wording ->
       *[0] قبلاً گفتم و باز هم می‌گویم: { $target }.
        [1] نظرم دربارهٔ { $target } عوض نشده.
        [2] قبلاً نظرم روی { $target } بود و هنوز هم هست.
    }»
declared-accuse-agree = { $seat }: «{ $wording ->
       *[0] با { $other } موافقم: { $target }.
        [1] { $other } دربارهٔ { $target } بی‌راه نمی‌گوید.
        [2] من هم مثل { $other } به { $target } اعتماد ندارم.
    }»
declared-accuse-wagon = { $seat }: «{ $wording ->
       *[0] { $target } انتخاب اولم نبود، ولی همراهی می‌کنم.
        [1] کس دیگری در نظرم بود، ولی به { $target } هم رأی می‌دهم.
        [2] اگر جمع { $target } را می‌خواهد، رأی‌ها را نمی‌شکنم.
    }»
declared-accuse-survival = { $seat }: «اگر بین من و { $target } باشد، باید { $target } برود.»
declared-accuse-elimination = { $seat }: «کسانی را که باورشان دارم کنار بگذارم، { $target } می‌ماند.»
declared-accuse-accused-me = { $seat }: «{ $target } به من گیر داده و من می‌دانم بی‌گناهم. به { $target } مشکوکم.»
declared-accuse-saved-villain = { $seat }: «{ $target } برای نجات { $other } رأی داد که علیه ما بود.»
declared-accuse-voted-out-friend = { $seat }: «{ $target } به بیرون کردن { $other } رأی داد که با ما بود.»
declared-accuse-vouched = { $seat }: «{ $target } از { $other } دفاع کرد که علیه ما بود.»
declared-accuse-victim = { $seat }: «{ $other } به { $target } گیر داد و شب را به صبح نرساند.»
declared-accuse-reported = { $seat }: «{ $wording ->
       *[0] { $other } علیه { $target } استعلام دارد و من باورش می‌کنم.
        [1] طبق استعلام { $other } پیش می‌روم: { $target }.
        [2] استعلام { $other } به { $target } اشاره دارد و همین برایم بس است.
    }»
declared-accuse-shown = { $seat }: «همه دیدیم که { $target } علیه ماست.»
declared-accuse-result = { $seat }: «پس رأی من { $target } است.»
declared-accuse-own-result = { $seat }: «سر استعلامم هستم. به { $target } رأی بدهید.»
declared-accuse-rival = { $seat }: «دو نفر ادعای { $role } دارند و من { $other } را باور می‌کنم، نه { $target } را.»
declared-accuse-my-role = { $seat }: «{ $target } دروغ می‌گوید: { $role } نقش من است.»
declared-accuse-impossible = { $seat }: «{ $target } ادعای { $role } دارد و این با نقش‌هایی که می‌دانیم جور نیست.»
declared-accuse-lied = { $seat }: «آنچه { $target } دربارهٔ { $other } گفت دروغ بود.»
declared-accuse-lied-about-me = { $seat }: «استعلام { $target } دربارهٔ من دروغ است.»
declared-accuse-blocked = { $seat }: «{ $night ->
        [none] دیشب
        [0] شب معارفه
       *[other] شب { $night }
    } جلوی { $target } را گرفتم و کسی کشته نشد.»
declared-accuse-visited = { $seat }: «{ $night ->
        [none] دیشب
        [0] شب معارفه
       *[other] شب { $night }
    } دیدم { $target } سراغ { $other } رفت. این نشانهٔ بدی است.»
declared-accuse-ask-role = { $seat }: «{ $target }، نقشت چیست؟»
declared-accuse-ask-suspect = { $seat }: «{ $target }، به چه کسی مشکوکی؟»
declared-accuse-fishing = { $seat }: «هنوز نه، { $target }. هر وقت لازم شد نقشم را می‌گویم.»
declared-accuse-second = { $seat }: «جمع باید حق انتخاب داشته باشد، پس { $target } را هم نامزد می‌کنم.»
declared-accuse-campaign = { $seat }: «مرا انتخاب کنید تا رأی‌ها را روی { $target } جمع کنم.»
declared-defend-backing = { $seat }: «در این انتخابات رأی من با { $target } است.»
declared-defend-step-down = { $seat }: «به نفع { $target } کنار می‌کشم.»
declared-defend-agree = { $seat }: «با { $other } موافقم: { $target } مشکلی ندارد.»
declared-defend-no-case = { $seat }: «هنوز دلیلی علیه { $target } نمی‌بینم.»
declared-defend-mistaken = { $seat }: «{ $wording ->
       *[0] اشتباه گرفته‌ای، { $target }. من طرف توام.
        [1] من نیستم، { $target }. جای دیگری را بگرد.
        [2] رأیت را با من هدر می‌دهی، { $target }.
    }»
declared-defend-teammate = { $seat }: «مطمئنم که { $target } با ماست.»
declared-defend-voted-villain = { $seat }: «{ $target } به { $other } رأی داد که علیه ما بود. به { $target } اعتماد دارم.»
declared-defend-reported = { $seat }: «{ $other } { $target } را تأیید کرده و من باورش می‌کنم.»
declared-defend-result = { $seat }: «پس { $target } را رها کنید.»
declared-defend-own-result = { $seat }: «{ $target } را رها کنید. سر استعلامم هستم.»
declared-defend-undisputed = { $seat }: «کسی ادعای { $role } بودن { $target } را رد نکرده، پس باورش می‌کنم.»
declared-defend-blocked = { $seat }: «{ $night ->
        [none] دیشب
        [0] شب معارفه
       *[other] شب { $night }
    } جلوی { $target } را گرفتم و باز هم کسی کشته شد.»
declared-defend-protected = { $seat }: «{ $night ->
        [none] دیشب
        [0] شب معارفه
       *[other] شب { $night }
    } از { $target } محافظت کردم و کسی کشته نشد.»
declared-defend-healed = { $seat }: «{ $night ->
        [none] دیشب
        [0] شب معارفه
       *[other] شب { $night }
    } به { $target } حمله شد و من نجاتش دادم.»
declared-defend-stayed-home = { $seat }: «{ $night ->
        [none] دیشب
        [0] شب معارفه
       *[other] شب { $night }
    } { $target } را تعقیب کردم و جایی نرفت.»
declared-defend-visited = { $seat }: «{ $night ->
        [none] دیشب
        [0] شب معارفه
       *[other] شب { $night }
    } دیدم { $target } سراغ { $other } رفت و آسیبی نرسید.»

## Refusals

refused-malformed-statement = در این اعلام، بازیکن یا نقشی کم یا زیاد است.
refused-about-yourself = این را فقط دربارهٔ بازیکن دیگری می‌شود گفت.
refused-said-enough = در هر فاز { $most } اعلام دارید و همه را به کار برده‌اید.
refused-not-your-say = اکنون نمی‌توانید با جمع صحبت کنید.
