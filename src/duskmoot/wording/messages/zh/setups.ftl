## What stands in the way of a deal

setup-outside-range = 这个板子适合{ $least }至{ $most }人。
setup-outside-size = 这个板子适合{ $least }人。
setup-outside-ruleset = 这个游戏需要{ $least }至{ $most }人。
setup-no-default = 有些座位没有身份。请添加身份、指定默认身份，或降低人数上限。
setup-unique-repeated = 身份不够分，因为这些身份只能发一张：{ $roles }。请去掉一张，或添加其他可抽的身份。
setup-pool-empty = 某个牌池被抽的次数超过了它的牌数。请加牌，或少抽几次。
setup-too-few-eligible = 可以兼任{ $what }的玩家可能不够。请少发一些，或增加可以兼任它的身份。
setup-no-luck = 几乎抽不出能玩的配置。请提供更多可抽的身份。
setup-no-late-seat = 默认身份已发完，没有牌给中途加入的人。
setup-illegal = 发牌结果可能不合规则：{ $rule }
setup-runaway = 这些身份在开局前就会不停地互相触发。
setup-already-won =
    { $sides_count ->
        [0] 发牌后游戏可能直接结束。
       *[other] 发牌后{ $sides }可能直接获胜。
    }请调整各阵营的人数。

## Warnings

setup-unique-redrawn = 唯一身份{ $role }可能被重复抽到，届时会重抽。
setup-win-ruled-out = 按这个模式的胜利规则，{ $role }无法获胜。
setup-idle-role = { $role }的技能可能没有用处。请加入以下之一：{ $needed }。
setup-plain-identities = 这些身份在桌游中没有技能，按所在组织的普通成员处理：{ $roles }。
guideline-range = { $guideline }配置建议适用于{ $least }至{ $most }人。
guideline-too-few = { $guideline }配置建议要求“{ $roles }”至少{ $limit }个，而发牌可能只有{ $dealt }个。
guideline-too-many = { $guideline }配置建议允许“{ $roles }”最多{ $limit }个，而发牌可能有{ $dealt }个。
