## What was so where a condition was not met. `$subject` is a player, or `condition-who`.

condition-who = 此人
condition-and = { $first }，并且{ $rest }
condition-or = { $first }，或者{ $rest }
category = { $name }
condition =
    { $holds ->
        [yes] { $subject }满足条件“{ $source }”
       *[no] { $subject }不满足条件“{ $source }”
    }
condition-of-game =
    { $holds ->
        [yes] 条件“{ $source }”成立
       *[no] 条件“{ $source }”不成立
    }
condition-somebody =
    { $holds ->
        [yes] 有这样的存活玩家：{ $who }
       *[no] 没有这样的存活玩家：{ $who }
    }
condition-side =
    { $holds ->
        [yes] { $subject }属于{ $name }
       *[no] { $subject }不属于{ $name }
    }
condition-role =
    { $holds ->
        [yes] { $subject }的身份是{ $name }
       *[no] { $subject }的身份不是{ $name }
    }
condition-category =
    { $holds ->
        [yes] { $subject }的身份属于{ $name }一类
       *[no] { $subject }的身份不属于{ $name }一类
    }
condition-group =
    { $holds ->
        [yes] { $subject }是{ $name }的成员
       *[no] { $subject }不是{ $name }的成员
    }
condition-mark =
    { $holds ->
        [yes] { $subject }带有“{ $name }”标记
       *[no] { $subject }没有“{ $name }”标记
    }
condition-tied =
    { $holds ->
        [yes] { $subject }与{ $actor }有“{ $name }”的关系
       *[no] { $subject }与{ $actor }没有“{ $name }”的关系
    }
condition-died =
    { $holds ->
        [yes] { $subject }已因{ $name }出局
       *[no] { $subject }并未因{ $name }出局
    }
condition-is-alive =
    { $holds ->
        [yes] { $subject }还活着
       *[no] { $subject }已经死亡
    }
condition-is-dead =
    { $holds ->
        [yes] { $subject }已经死亡
       *[no] { $subject }还活着
    }
condition-is-ally =
    { $holds ->
        [yes] { $subject }与{ $actor }同一阵营
       *[no] { $subject }与{ $actor }不在同一阵营
    }
condition-is-killer =
    { $holds ->
        [yes] { $subject }杀死了{ $actor }
       *[no] { $subject }没有杀死{ $actor }
    }
condition-is-haskilled =
    { $holds ->
        [yes] { $subject }杀过人
       *[no] { $subject }没有杀过人
    }
condition-is-night =
    { $holds ->
        [yes] 当时是夜晚
       *[no] 当时是白天
    }
condition-is-day =
    { $holds ->
        [yes] 当时是白天
       *[no] 当时是夜晚
    }
