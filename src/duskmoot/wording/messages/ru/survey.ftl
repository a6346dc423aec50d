## Checks that answer in part

categorized =
    { $categories_count ->
        [0] У роли игрока { $seat } нет категории.
       *[other] Категория роли игрока { $seat }: { $categories }.
    }
parity-told =
    Число живых игроков с признаком «{ $quality }» { $odd ->
        [yes] нечётное
       *[no] чётное
    }.
roles-listed =
    { $roles_count ->
        [0] Среди живых нет никого с признаком «{ $quality }».
       *[other] Роли игроков с признаком «{ $quality }»: { $roles }.
    }
