## Checks that answer in part

categorized =
    { $categories_count ->
        [0] { $seat }的身份不属于任何类别。
       *[other] { $seat }的身份类别：{ $categories }。
    }
parity-told =
    { $odd ->
        [yes] 存活玩家中，{ $quality }的人数是奇数。
       *[no] 存活玩家中，{ $quality }的人数是偶数。
    }
roles-listed =
    { $roles_count ->
        [0] 存活玩家中没有人是{ $quality }。
       *[other] { $quality }的身份有：{ $roles }。
    }
