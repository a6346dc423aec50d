## What was so where a condition was not met. `$subject` is a player, or `condition-who`.

condition-who = who
condition-and = { $first } and { $rest }
condition-or = { $first } or { $rest }
category = { $name }
condition =
    { $holds ->
        [yes] { $subject } met the condition “{ $source }”
       *[no] { $subject } did not meet the condition “{ $source }”
    }
condition-of-game =
    { $holds ->
        [yes] the condition “{ $source }” held
       *[no] the condition “{ $source }” did not hold
    }
condition-somebody =
    { $holds ->
        [yes] there was a living player { $who }
       *[no] there was no living player { $who }
    }
condition-side =
    { $holds ->
        [yes] { $subject } was on the side of { $name }
       *[no] { $subject } was not on the side of { $name }
    }
condition-role =
    { $holds ->
        [yes] { $subject } had the role { $name }
       *[no] { $subject } did not have the role { $name }
    }
condition-category =
    { $holds ->
        [yes] { $subject } had a role of the category { $name }
       *[no] { $subject } had no role of the category { $name }
    }
condition-group =
    { $holds ->
        [yes] { $subject } belonged to { $name }
       *[no] { $subject } did not belong to { $name }
    }
condition-mark =
    { $holds ->
        [yes] { $subject } had the mark “{ $name }”
       *[no] { $subject } did not have the mark “{ $name }”
    }
condition-tied =
    { $holds ->
        [yes] { $subject } was tied to { $actor } as “{ $name }”
       *[no] { $subject } was not tied to { $actor } as “{ $name }”
    }
condition-died =
    { $holds ->
        [yes] { $subject } had fallen to { $name }
       *[no] { $subject } had not fallen to { $name }
    }
condition-is-alive =
    { $holds ->
        [yes] { $subject } was alive
       *[no] { $subject } was dead
    }
condition-is-dead =
    { $holds ->
        [yes] { $subject } was dead
       *[no] { $subject } was alive
    }
condition-is-ally =
    { $holds ->
        [yes] { $subject } was on { $actor }’s side
       *[no] { $subject } was not on { $actor }’s side
    }
condition-is-killer =
    { $holds ->
        [yes] { $subject } had killed { $actor }
       *[no] { $subject } had not killed { $actor }
    }
condition-is-haskilled =
    { $holds ->
        [yes] { $subject } had killed somebody
       *[no] { $subject } had killed nobody
    }
condition-is-night =
    { $holds ->
        [yes] it was night
       *[no] it was day
    }
condition-is-day =
    { $holds ->
        [yes] it was day
       *[no] it was night
    }
