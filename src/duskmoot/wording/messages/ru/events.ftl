## Phases

phase-day =
    { $number ->
        [0] Нулевой день
       *[other] День { $number }
    }
phase-night =
    { $number ->
        [0] Ночь знакомства
       *[other] Ночь { $number }
    }
phase-began = { $phase } начинается.
clock-adjusted = Оставшееся время изменилось.

## The deal and what players know

dealt = Роли розданы.
cast-announced = Роли в игре: { $roles }.
role-received =
    { $secondary_count ->
        [0] Ваша роль: { $role }.
       *[other] Ваша роль: { $role }, а также { $secondary }.
    } { $assignment ->
        [none] Ваша сторона: { $side }.
       *[other] Ваше назначение: { $assignment }. Ваша сторона: { $side }.
    }
role-shown = Роль игрока { $seat }: { $role }.
side-shown = Сторона игрока { $seat }: { $side }.
group-met = { $group }: { $members }.
group-joined = Пополнение ({ $group }): { $seats }.
group-left = { $seat } покидает группу ({ $group }).
sight-granted = Теперь вы видите то, что скрыто от живых.

## Choices

chose =
    { $targets_count ->
        [0] { $seat } выбирает ход «{ $ability }»
       *[other] { $seat } выбирает ход «{ $ability }»: { $targets }
    }{ $words_count ->
        [0] { "" }
       *[other] { " " }({ $words })
    }{ $roles_count ->
        [0] { "" }
       *[other] { " " }({ $roles })
    }.
passed = { $seat } пропускает ход «{ $ability }».
withdrew = { $seat } отменяет ход «{ $ability }».
withdrew-vote = { $seat } снимает голос.
used =
    { $targets_count ->
        [0] { $seat } делает ход «{ $ability }».
       *[other] { $seat } делает ход «{ $ability }». Цель: { $targets }.
    }
voted =
    { $targets_count ->
        [0] { $seat } никого не называет ({ $poll }).
       *[other] { $seat } называет ({ $poll }): { $targets }.
    }
voted-vote =
    { $targets_count ->
        [0] { $seat } воздерживается.
        [1] { $seat } голосует против игрока { $targets }.
       *[other] { $seat } голосует против игроков { $targets }.
    }

## Fates

condemned = По итогам голосования стол покидает { $seat }.
nobody-condemned = По итогам голосования никто не выбывает.
lot-drawn = В жребии участвуют { $among }. Выпадает { $seat }.
died =
    { $role ->
        [none]
            { $side ->
                [none] { $seat } выбывает.
               *[other] { $seat } выбывает. Сторона: { $side }.
            }
       *[other] { $seat } выбывает. Роль: { $role }.
    }
nobody-died = Никто не выбыл.
returned = { $seat } возвращается в игру.
joined = { $seat } вступает в игру.
removed = Игрока { $seat } выводят из игры.
game-ended =
    { $winners_count ->
        [0] Игра окончена, победителей нет.
       *[other]
            { $sides_count ->
                [0] Игра окончена. Победители: { $winners }.
               *[other] Игра окончена. Победа: { $sides } ({ $winners }).
            }
    }

## What abilities tell

was-blocked = Вашу способность заблокировали.
checked =
    { $answer ->
        [yes] { $seat } — { $quality }.
       *[no] { $seat } — не { $quality }.
    }
identified =
    Вы узнаёте об игроке { $seat }.{ $role ->
        [none] { "" }
       *[other] { " " }Роль: { $role }.
    }{ $assignment ->
        [none] { "" }
       *[other] { " " }Назначение: { $assignment }.
    }{ $side ->
        [none] { "" }
       *[other] { " " }Сторона: { $side }.
    }{ $attributes_count ->
        [0] { "" }
       *[other] { " " }Статус: { $attributes }.
    }
compared =
    { $same ->
        [yes] { $seats } одинаковы ({ $aspects }).
       *[no] { $seats } различаются.
    }
counted =
    { $among_count ->
        [0] Живых игроков с признаком «{ $quality }»: { $count }.
       *[other] Среди названных ({ $among }) с признаком «{ $quality }»: { $count }.
    }
listed =
    { $seats_count ->
        [0] Больше никто не { $quality }.
        [1] { $seats } — { $quality }.
       *[other] Игроки с признаком «{ $quality }»: { $seats }.
    }
