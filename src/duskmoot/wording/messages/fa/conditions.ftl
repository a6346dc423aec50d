condition-who = که
condition-and = { $first } و { $rest }
condition-or = { $first } یا { $rest }
category = { $name }
condition =
    { $holds ->
        [yes] { $subject } شرط «{ $source }» را داشت
       *[no] { $subject } شرط «{ $source }» را نداشت
    }
condition-of-game =
    { $holds ->
        [yes] شرط «{ $source }» برقرار بود
       *[no] شرط «{ $source }» برقرار نبود
    }
condition-somebody =
    { $holds ->
        [yes] بازیکن زنده‌ای بود { $who }
       *[no] بازیکن زنده‌ای نبود { $who }
    }
condition-side =
    { $holds ->
        [yes] { $subject } در ساید { $name } بود
       *[no] { $subject } در ساید { $name } نبود
    }
condition-role =
    { $holds ->
        [yes] { $subject } نقش { $name } را داشت
       *[no] { $subject } نقش { $name } را نداشت
    }
condition-category =
    { $holds ->
        [yes] { $subject } نقشی از دستهٔ «{ $name }» داشت
       *[no] { $subject } نقشی از دستهٔ «{ $name }» نداشت
    }
condition-group =
    { $holds ->
        [yes] { $subject } عضو { $name } بود
       *[no] { $subject } عضو { $name } نبود
    }
condition-mark =
    { $holds ->
        [yes] { $subject } نشان «{ $name }» را داشت
       *[no] { $subject } نشان «{ $name }» را نداشت
    }
condition-tied =
    { $holds ->
        [yes] { $subject } با نشان «{ $name }» به { $actor } پیوند داشت
       *[no] { $subject } با نشان «{ $name }» به { $actor } پیوند نداشت
    }
condition-died =
    { $holds ->
        [yes] { $subject } با { $name } از پا درآمده بود
       *[no] { $subject } با { $name } از پا درنیامده بود
    }
condition-is-alive =
    { $holds ->
        [yes] { $subject } زنده بود
       *[no] { $subject } زنده نبود
    }
condition-is-dead =
    { $holds ->
        [yes] { $subject } زنده نبود
       *[no] { $subject } زنده بود
    }
condition-is-ally =
    { $holds ->
        [yes] { $subject } هم‌ساید { $actor } بود
       *[no] { $subject } هم‌ساید { $actor } نبود
    }
condition-is-killer =
    { $holds ->
        [yes] { $subject } قاتل { $actor } بود
       *[no] { $subject } قاتل { $actor } نبود
    }
condition-is-haskilled =
    { $holds ->
        [yes] { $subject } کسی را کشته بود
       *[no] { $subject } کسی را نکشته بود
    }
condition-is-night =
    { $holds ->
        [yes] شب بود
       *[no] روز بود
    }
condition-is-day =
    { $holds ->
        [yes] روز بود
       *[no] شب بود
    }
