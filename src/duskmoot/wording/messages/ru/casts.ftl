casts-secret = Один из этих составов выбирается жребием, и какой — никому не говорят (всего { $count })
casts-open = Один из этих составов выбирается жребием и объявляется в начале (всего { $count })
casts-cast = { $name }, вероятность { $chance } ({ $percent }): { $entries }
casts-more = Остальные ({ $count }) следуют из букв ниже. На странице игры указана вероятность каждого.
casts-letters = Тянут буквы (всего { $count }), и число каждой определяет её строки
casts-letter = { $name } выпадает в { $percent } случаев.
casts-row =
    { $name ->
        [odd] Нечётное число { $letter }
        [even] Чётное число { $letter }
       *[other] { $letter } × { $name }
    }, вероятность { $chance } ({ $percent }): { $entries }
casts-nothing = ничего
casts-either = { $one } или { $other }
casts-set = одна роль из набора «{ $name }»
deal-no-cast = Эти карты не совпадают ни с одним из составов сценария.
