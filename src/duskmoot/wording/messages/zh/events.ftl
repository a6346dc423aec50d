## Phases

phase-day =
    { $number ->
        [0] 开场白天
       *[other] 第{ $number }天
    }
phase-night =
    { $number ->
        [0] 开场夜
       *[other] 第{ $number }夜
    }
phase-began = { $phase }开始。
clock-adjusted = 剩余时间已调整。

## The deal and what players know

dealt = 身份已发放。
cast-announced = 本局身份：{ $roles }。
role-received =
    { $secondary_count ->
        [0] 你的身份：{ $role }。
       *[other] 你的身份：{ $role }，兼{ $secondary }。
    }{ $assignment ->
        [none] 你的阵营：{ $side }。
       *[other] 你的使命：{ $assignment }。你的阵营：{ $side }。
    }
role-shown = { $seat }的身份：{ $role }。
side-shown = { $seat }的阵营：{ $side }。
group-met = { $group }：{ $members }。
group-joined = { $seats }加入了{ $group }。
group-left = { $seat }离开了{ $group }。
sight-granted = 你现在能看到活人看不到的事。

## Choices

chose =
    { $targets_count ->
        [0] { $seat }选择了{ $ability }
       *[other] { $seat }选择{ $targets }为{ $ability }的目标
    }{ $words_count ->
        [0] { "" }
       *[other] （{ $words }）
    }{ $roles_count ->
        [0] { "" }
       *[other] （{ $roles }）
    }。
passed = { $seat }放弃了{ $ability }。
withdrew = { $seat }撤回了{ $ability }的选择。
withdrew-vote = { $seat }撤回了投票。
used =
    { $targets_count ->
        [0] { $seat }使用了{ $ability }。
       *[other] { $seat }对{ $targets }使用了{ $ability }。
    }
voted =
    { $targets_count ->
        [0] { $seat }在{ $poll }中没有选人。
       *[other] { $seat }在{ $poll }中选了{ $targets }。
    }
voted-vote =
    { $targets_count ->
        [0] { $seat }弃票。
       *[other] { $seat }投给{ $targets }。
    }

## Fates

condemned = { $seat }被投票放逐。
nobody-condemned = 无人被放逐。
lot-drawn = 在{ $among }中抽签，抽中{ $seat }。
died =
    { $role ->
        [none]
            { $side ->
                [none] { $seat }出局。
               *[other] { $seat }出局。阵营：{ $side }。
            }
       *[other] { $seat }出局。身份：{ $role }。
    }
nobody-died = 昨晚是平安夜。
returned = { $seat }回到了场上。
joined = { $seat }加入了游戏。
removed = { $seat }被移出游戏。
game-ended =
    { $winners_count ->
        [0] 游戏结束，无人获胜。
       *[other]
            { $sides_count ->
                [0] 游戏结束。获胜者：{ $winners }。
               *[other] 游戏结束，{ $sides }获胜：{ $winners }。
            }
    }

## What abilities tell

was-blocked = 你的技能被封锁了。
checked =
    { $answer ->
        [yes] { $seat }是{ $quality }。
       *[no] { $seat }不是{ $quality }。
    }
identified =
    你得知了{ $seat }的情况。{ $role ->
        [none] { "" }
       *[other] 身份：{ $role }。
    }{ $assignment ->
        [none] { "" }
       *[other] 使命：{ $assignment }。
    }{ $side ->
        [none] { "" }
       *[other] 阵营：{ $side }。
    }{ $attributes_count ->
        [0] { "" }
       *[other] 状态：{ $attributes }。
    }
compared =
    { $same ->
        [yes] { $seats }的{ $aspects }相同。
       *[no] { $seats }不相同。
    }
counted =
    { $among_count ->
        [0] 存活玩家中有{ $count }人是{ $quality }。
       *[other] { $among }中有{ $count }人是{ $quality }。
    }
listed =
    { $seats_count ->
        [0] 没有其他人是{ $quality }。
       *[other] { $seats }是{ $quality }。
    }
